#include "model/snapshot/snapshot.hpp"

#include <QObject>

namespace hitmask::app {
namespace {

template <typename Items>
Result<const typename Items::value_type*> chooseItem(const Items& items, const QString& name, Error error) {
    QStringList names;
    for (const auto& item : items) {
        if (name.isEmpty() || item.name == name) {
            return &item;
        }
        names.append(item.name);
    }
    error.remedy = names.isEmpty() ? QObject::tr("Add one first.")
                                   : QObject::tr("Choose one of: %1.").arg(names.join(", "));
    return error;
}

/// With `signs`, a frame from a version 1 file gets the signature that it lacks.
ApprovedArt artToSave(const Sheet& sheet, FrameId id, const ApprovedArt& approved, bool signs) {
    const FrameMatch match = sheet.table.matchOf(id);
    if (match.isCertain || (match.isFound() && !sheet.needsReview(match.frame))) {
        ApprovedArt present{sheet.index->identity(match.frame), approved.signature, approved.needsReview};
        if (approved.signature ? !match.isCertain : signs) {
            present.signature = sheet.index->signature(match.frame);
        }
        return present;
    }
    ApprovedArt saved{approved.identity, approved.signature, approved.needsReview, !match.isFound()};
    if (const Sighting* sighting = sheet.table.sightingOf(approved.identity)) {
        saved.identity = sighting->lastCertain;
        saved.signature = signs ? sighting->signature : approved.signature;
    }
    if (match.isFound()) {
        // Without a signature, a reader comes to a guess by name or by place on its own.
        const FrameIdentity guess = sheet.index->identity(match.frame);
        const bool isObvious =
            !saved.signature && guess.fingerprint != saved.identity.fingerprint &&
            (guess.name.isEmpty() ? guess.cell == saved.identity.cell : guess.name == saved.identity.name);
        saved.guess = isObvious ? std::nullopt : std::optional(guess);
    }
    return saved;
}

SheetEntry entryToSave(const Sheet& sheet) {
    // Signatures need version 2, so a sheet gets them only once it has an edit with one.
    bool signs = false;
    sheet.frames.forEach([&](FrameId, const FrameRecord& record) {
        signs |= record.art.signature && !record.notes.isEmpty();
    });
    SheetEntry entry = sheet.entry();
    sheet.frames.forEach([&](FrameId id, const FrameRecord& record) {
        if (ApprovedArt art = artToSave(sheet, id, record.art, signs); art != record.art) {
            entry.frames.set(id, {std::move(art), record.notes});
        }
    });
    return entry;
}

} // namespace

std::vector<const Sheet*> Snapshot::sheetsOf(const TileMap& map) const {
    std::vector<const Sheet*> found;
    found.reserve(map.tilesetSheets.size());
    for (const std::optional<SheetId>& id : map.tilesetSheets) {
        found.push_back(id ? sheet(*id) : nullptr);
    }
    return found;
}

Result<const Sheet*> chooseSheet(const Snapshot& snapshot, const QString& name, const QString& file) {
    return chooseItem(snapshot.sheets, name,
                      {file, QObject::tr("There is no sheet named \"%1\".").arg(name)});
}

Result<const TileMap*> chooseMap(const Snapshot& snapshot, const QString& name, const QString& file) {
    const QString cause = name.isEmpty() ? QObject::tr("There is no map.")
                                         : QObject::tr("There is no map named \"%1\".").arg(name);
    return chooseItem(snapshot.maps, name, {file, cause});
}

Result<const Layer*> chooseLayer(const Project& project, const QString& name, const QString& file) {
    return chooseItem(project.layers, name, {file, QObject::tr("There is no layer named \"%1\".").arg(name)});
}

Project withoutSheet(const Snapshot& snapshot, SheetId sheet) {
    Project project = snapshot.project;
    project.sheets.remove(sheet);
    project.sheets.changeEach([sheet](SheetEntry& other) {
        if (other.masksFrom == sheet) {
            other.masksFrom.reset();
        }
    });
    project.maps.changeEach([&](MapEntry& map) {
        for (const MapTileset& tileset : snapshot.map(map.id)->content->tilesets) {
            if (project.sheetFrom(tileset.source) == nullptr) {
                map.omittedTilesets.insert(tileset.name);
            }
        }
    });
    return project;
}

Project withMapChoice(const Snapshot& snapshot, MapId map, LayerId layer, const MapChoice& choice,
                      bool isForWholeFile) {
    Project project = snapshot.project;
    project.maps.changeEach([&](MapEntry& each) {
        const bool isMeant =
            each.id == map || (isForWholeFile && each.source.paths == snapshot.map(map)->source.paths);
        // A map that is left at its default takes in the layers that are added to it later.
        if (isMeant && snapshot.map(each.id)->choice(layer) != choice) {
            each.choices[layer] = choice;
        }
    });
    return project;
}

Project projectToSave(const Snapshot& snapshot) {
    Project project = snapshot.project;
    for (const Sheet& sheet : snapshot.sheets) {
        if (sheet.index && !sheet.frames.isEmpty()) {
            replaceSheet(project, entryToSave(sheet));
        }
    }
    return project;
}

} // namespace hitmask::app
