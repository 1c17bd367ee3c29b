#include "formats/project/frames_text.hpp"

#include "formats/project/json_members.hpp"
#include "model/base/limits.hpp"

namespace hitmask::app {
namespace {

/// The columns of a frame that is written as one row. Those after the art may be left out from the end.
enum RowColumn : std::size_t {
    idColumn,
    xColumn,
    yColumn,
    artColumn,
    signatureColumn,
    twinColumn,
    twinsColumn,
    nameColumn
};

/// Art that a sheet has more often than this is a blank or a plain fill, and no signature could tell which of
/// them was retouched.
constexpr int mostTwinsWithSignature = 16;

void addIdentity(Json& json, const FrameIdentity& identity) {
    putUnless(json, "name", identity.name, {});
    json["cell"] = identity.cell;
    json["art"] = artText(identity.fingerprint);
    if (identity.twinCount > 1) {
        json["twin"] = {identity.twinIndex, identity.twinCount};
    }
}

Json entryOf(FrameId id, const ApprovedArt& art, int version) {
    Json json = {{"frame", static_cast<int>(id)}};
    addIdentity(json, art.identity);
    if (art.signature && version > 1) {
        json["signature"] = art.signature->text().toStdString();
    }
    if (art.guess) {
        addIdentity(json["guess"], *art.guess);
    }
    putUnless(json, "lost", art.isLost, false);
    putUnless(json, "review", art.hasMixedNotes, false);
    return json;
}

Json rowOf(FrameId id, const ApprovedArt& art) {
    const FrameIdentity& identity = art.identity;
    const bool isSigned = art.signature && identity.twinCount <= mostTwinsWithSignature;
    Json::array_t row;
    row.reserve(nameColumn + 1);
    row.insert(row.end(), {static_cast<int>(id), identity.cell.x(), identity.cell.y()});
    row.emplace_back(artText(identity.fingerprint));
    row.emplace_back(isSigned ? art.signature->text().toStdString() : std::string());
    if (identity.twinCount > 1 || !identity.name.isEmpty()) {
        row.insert(row.end(), {identity.twinIndex, identity.twinCount});
    }
    if (!identity.name.isEmpty()) {
        row.emplace_back(identity.name);
    }
    return row;
}

bool fitsInRow(const FrameRecord& record) {
    return !record.art.guess && !record.art.isLost && !record.art.hasMixedNotes &&
           std::ranges::none_of(record.notes.edits,
                                [](const auto& entry) { return entry.second.hasPixels(); });
}

std::optional<FrameSignature> readSignature(const JsonValue& json) {
    const QByteArray text = json.isPresent() ? json.utf8() : QByteArray();
    std::optional<FrameSignature> signature = FrameSignature::fromText(text);
    if (!signature && !text.isEmpty()) {
        json.reject(QObject::tr("a signature as Hitmask wrote it"));
    }
    return signature;
}

FrameIdentity readIdentity(const JsonValue& json) {
    const QPoint twin =
        json["twin"].isPresent() ? readPair(json["twin"], 0, limits::framesInSheet) : QPoint(0, 1);
    return {.name = json["name"].textOr({}),
            .cell = readPair(json["cell"], 0, limits::framesInSheet),
            .fingerprint = readFingerprint(json["art"]),
            .twinCount = twin.y(),
            .twinIndex = twin.x()};
}

ApprovedArt readEntry(const JsonValue& json) {
    allowOnly(json, {"frame", "name", "cell", "art", "twin", "signature", "guess", "lost", "review", "pivot",
                     "recipes", "edits", "tags", "shapes", "points"});
    allowOnly(json["guess"], {"name", "cell", "art", "twin"});
    return {.identity = readIdentity(json),
            .signature = readSignature(json["signature"]),
            .hasMixedNotes = json["review"].booleanOr(false),
            .isLost = json["lost"].booleanOr(false),
            .guess = json["guess"].isPresent() ? std::optional(readIdentity(json["guess"])) : std::nullopt};
}

ApprovedArt readRow(const std::vector<JsonValue>& row) {
    const auto number = [&](RowColumn column, int usual) {
        return column < row.size() ? row[column].integer(0, limits::framesInSheet) : usual;
    };
    return {.identity = {.name = nameColumn < row.size() ? row[nameColumn].text() : QString(),
                         .cell = {number(xColumn, 0), number(yColumn, 0)},
                         .fingerprint = readFingerprint(row[artColumn]),
                         .twinCount = number(twinsColumn, 1),
                         .twinIndex = number(twinColumn, 0)},
            .signature = signatureColumn < row.size() ? readSignature(row[signatureColumn]) : std::nullopt};
}

/// Adds the entry's frames without their notes, and gives their ids.
std::vector<FrameId> readIds(const JsonValue& entry, FrameRecords& frames) {
    std::vector<FrameId> ids;
    const auto add = [&](const JsonValue& id, ApprovedArt art) {
        if (frames.find(ids.emplace_back(readFrameId(id))) != nullptr) {
            id.reject(QObject::tr("a frame that is listed only once"));
        }
        frames.set(ids.back(), {std::move(art)});
    };
    if (!entry["each"].isPresent()) {
        add(entry["frame"], readEntry(entry));
        return ids;
    }
    allowOnly(entry, {"each", "pivot", "recipes", "edits", "tags", "shapes", "points"});
    for (const JsonValue& json : entry["each"].elements()) {
        const std::vector<JsonValue> row = json.elements();
        if (row.size() <= artColumn || row.size() > nameColumn + 1) {
            json.reject(QObject::tr("a frame, its column and row, its art, and at most four more"));
        }
        add(row[idColumn], readRow(row));
    }
    return ids;
}

} // namespace

int versionNeededFor(const FrameRecords& frames) {
    bool needsSecond = false;
    frames.forEach([&](FrameId, const FrameRecord& record) {
        // A floor or an animation does well enough without its frames' signatures.
        needsSecond = needsSecond || record.art.guess || !record.notes.tags.isEmpty() ||
                      !record.notes.shapes.empty() || !record.notes.points.empty() ||
                      (record.art.signature && !record.notes.isEmpty()) ||
                      std::ranges::any_of(record.notes.edits, [](const auto& entry) {
                          return entry.second.ground() != HandEdits::Ground::Generated ||
                                 entry.second.hasPixelsBefore();
                      });
    });
    return needsSecond ? 2 : 1;
}

Json framesJson(const FrameRecords& frames, int version,
                const std::function<void(Json&, const FrameNotes&)>& addNotes) {
    Json list = Json::array();
    // By the text of their notes. Neighbours mostly have the same, which saves making that text.
    std::map<std::string, std::size_t> sharedEntries;
    const FrameNotes* lastNotes = nullptr;
    std::size_t lastEntry = 0;
    frames.forEach([&](FrameId id, const FrameRecord& record) {
        if (version == 1 || !fitsInRow(record)) {
            list.push_back(entryOf(id, record.art, version));
            addNotes(list.back(), record.notes);
            return;
        }
        if (lastNotes == nullptr || *lastNotes != record.notes) {
            Json entry = Json::object();
            addNotes(entry, record.notes);
            const auto [known, isNew] = sharedEntries.try_emplace(jsonText(entry).toStdString(), list.size());
            if (isNew) {
                list.push_back(std::move(entry));
            }
            lastNotes = &record.notes;
            lastEntry = known->second;
        }
        list[lastEntry]["each"].push_back(rowOf(id, record.art));
    });
    return list;
}

FrameId readFrameId(const JsonValue& json) {
    // Beside its own frames, a sheet may have ids for as many that are gone.
    return FrameId{json.integer(0, 4 * limits::framesInSheet)};
}

void readFrames(const JsonValue& list, FrameRecords& frames,
                const std::function<FrameNotes(const JsonValue&)>& readNotes) {
    const std::vector<JsonValue> entries = list.elements();
    std::vector<std::vector<FrameId>> ids;
    ids.reserve(entries.size());
    for (const JsonValue& entry : entries) {
        ids.push_back(readIds(entry, frames));
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const FrameNotes notes = readNotes(entries[index]);
        for (const FrameId id : ids[index]) {
            frames.set(id, {frames.find(id)->art, notes});
        }
    }
}

} // namespace hitmask::app
