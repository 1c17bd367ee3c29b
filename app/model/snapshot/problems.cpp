#include "model/snapshot/problems.hpp"

#include "model/snapshot/recipe_input.hpp"
#include "model/snapshot/stranded_tiles.hpp"

#include <QObject>
#include <QSet>

#include <algorithm>

namespace hitmask::app {
namespace {

using ProblemKind = Problem::Kind;

/// Sheets and maps that share a source share its faults, too. What is wrong with a frame is its own.
void removeRepeats(std::vector<Problem>& problems) {
    QSet<QString> known;
    std::vector<Problem> kept;
    for (Problem& problem : problems) {
        const QString words = problem.frame ? QString() : problem.error.text() + '\n' + problem.error.missing;
        if (problem.frame || !known.contains(words)) {
            known.insert(words);
            kept.push_back(std::move(problem));
        }
    }
    problems = std::move(kept);
}

void findRecipeProblems(const Sheet& sheet, std::vector<Problem>& problems) {
    std::vector<Recipe> checked;
    sheet.forEachWholeRecipe([&](LayerId, const Recipe& recipe) {
        if (std::ranges::find(checked, recipe) != checked.end()) {
            return;
        }
        checked.push_back(recipe);
        const bool readsFile = recipe.readsPixels() && sheet.maskImages.contains(recipe.maskImage);
        std::optional<Error> failure =
            readsFile ? sheet.maskImages.at(recipe.maskImage).failure : std::nullopt;
        if (const Result<QImage> input = recipeInput(sheet, recipe); !input) {
            failure = input.error();
        }
        if (failure) {
            problems.push_back({readsFile ? ProblemKind::UnreadableMaskImage : ProblemKind::UnusableSetting,
                                *failure, sheet.id});
        }
        if (recipe.rule == Rule::Shapes && sheet.art->shapesWarning) {
            problems.push_back({ProblemKind::Warning, *sheet.art->shapesWarning, sheet.id});
        }
    });
}

void findShapeProblems(const Sheet& sheet, std::vector<Problem>& problems) {
    const QString file = sheet.source.paths.value(0);
    QStringList slices;
    std::ranges::transform(sheet.art->slices, std::back_inserter(slices), &ArtSlice::name);
    for (const auto& entry : sheet.slices) {
        for (const QString& name : entry.second) {
            if (!slices.contains(name)) {
                problems.push_back(
                    {ProblemKind::UnusableSetting,
                     {file, QObject::tr("It has no slice named \"%1\".").arg(name),
                      slices.isEmpty() ? QObject::tr("Only Aseprite's sprites have slices to choose from.")
                                       : QObject::tr("Choose one of: %1.").arg(slices.join(", "))},
                     sheet.id});
            }
        }
    }
    for (const auto& entry : sheet.animationShapes) {
        if (!hasAnimation(sheet, entry.first)) {
            problems.push_back(
                {ProblemKind::LostTag,
                 {file,
                  QObject::tr(R"(The animation "%1" of "%2" is gone, so no frame has its shapes.)")
                      .arg(entry.first, sheet.name),
                  QObject::tr("Give an animation that name again. Deleting that one discards them.")},
                 sheet.id});
        }
    }
}

Error changedFrameError(const Sheet& sheet, int frame, const FrameRecord& record) {
    const QString cause =
        record.notes.isEmpty()
            ? QObject::tr("Frame %1 of \"%2\" has changed since it was chosen for a floor or an animation.")
            : QObject::tr("Frame %1 of \"%2\" has changed since it was edited by hand.");
    return {sheet.source.paths.value(0), cause.arg(sheet.art->frameName(frame), sheet.name),
            QObject::tr("Look at it in the editor, then keep, reset or move the edits.")};
}

/// How long the rows were before the frame in this cell went, if an earlier frame that is still there tells.
std::optional<int> formerColumns(const Sheet& sheet, QPoint gone) {
    int least = sheet.art->grid ? sheet.art->grid->tilesIn(sheet.art->image.size()).width() : 1;
    int told = 0;
    sheet.frames.forEach([&](FrameId id, const FrameRecord& other) {
        const QPoint cell = other.art.identity.cell;
        const FrameMatch match = sheet.table.matchOf(id);
        least = std::max(least, cell.x() + 1);
        if (match.isCertain && cell.y() > 0 &&
            std::pair(cell.y(), cell.x()) < std::pair(gone.y(), gone.x()) &&
            (match.frame - cell.x()) % cell.y() == 0) {
            told = std::max(told, (match.frame - cell.x()) / cell.y());
        }
    });
    return told >= least ? std::optional(told) : std::nullopt;
}

QString formerFrameInWords(const Sheet& sheet, const FrameIdentity& identity) {
    if (!identity.name.isEmpty()) {
        return QObject::tr("The frame %1").arg(identity.name);
    }
    if (identity.cell.y() == 0) {
        return QObject::tr("Frame %1").arg(identity.cell.x());
    }
    if (!sheet.art->imageFile.isEmpty() || sheet.slicing.kind != Slicing::Kind::Source) {
        return QObject::tr("The frame at column %1, row %2").arg(identity.cell.x()).arg(identity.cell.y());
    }
    // Such frames were laid out in rows by their count, so the place means nothing to the artist.
    const std::optional<int> columns = formerColumns(sheet, identity.cell);
    return columns ? QObject::tr("Frame %1").arg(identity.cell.y() * *columns + identity.cell.x())
                   : QObject::tr("A frame");
}

/// Empty if neither an animation nor a floor refers to the frame.
QString useInWords(const Sheet& sheet, FrameId id) {
    for (const OwnAnimation& animation : sheet.animations) {
        if (const auto step = std::ranges::find(animation.steps, id, &OwnAnimation::Step::frame);
            step != animation.steps.end()) {
            return QObject::tr("the animation \"%1\" shows it on step %2")
                .arg(animation.name, QString::number(step - animation.steps.begin() + 1));
        }
    }
    bool isFloor = false;
    sheet.forEachRecipe([&](LayerId, const Recipe& recipe) { isFloor |= recipe.floorFrames.contains(id); });
    return isFloor ? QObject::tr("it is marked as floor") : QString();
}

Error absentFrameError(const Sheet& sheet, FrameId id, const FrameRecord& record) {
    const QString frame = formerFrameInWords(sheet, record.art.identity);
    const QString use = useInWords(sheet, id);
    const QString cause =
        use.isEmpty()
            ? QObject::tr("%1 of \"%2\" is gone, and its edits match no other.").arg(frame, sheet.name)
        : record.notes.isEmpty() ? QObject::tr("%1 of \"%2\" is gone, but %3.").arg(frame, sheet.name, use)
                                 : QObject::tr("%1 of \"%2\" is gone, and its edits match no other; %3.")
                                       .arg(frame, sheet.name, use);
    return {sheet.source.paths.value(0), cause,
            QObject::tr("Restore its art, or in the editor move or discard what it left.")};
}

void findFrameProblems(const Sheet& sheet, std::vector<Problem>& problems) {
    sheet.frames.forEach([&](FrameId id, const FrameRecord& record) {
        const FrameMatch match = sheet.table.matchOf(id);
        if (!match.isFound()) {
            problems.push_back({ProblemKind::AbsentFrame, absentFrameError(sheet, id, record), sheet.id, id});
        } else if ((!match.isCertain || record.art.hasMixedNotes) && sheet.hasChangedArt(match.frame)) {
            problems.push_back(
                {ProblemKind::ChangedFrame, changedFrameError(sheet, match.frame, record), sheet.id, id});
        }
    });
}

void findStrandedTiles(const Snapshot& snapshot, const Sheet& sheet, std::vector<Problem>& problems) {
    for (const StrandedTile& tile : strandedTiles(snapshot, sheet)) {
        const QString cause = QObject::tr(
            R"(Tile %1 of "%2" has moved to %3 with its edits, but the map "%4" still uses tile %1.)");
        problems.push_back({ProblemKind::StrandedTile,
                            {tile.map->source.paths.value(0),
                             cause.arg(QString::number(tile.formerFrame), sheet.name,
                                       QString::number(tile.frame), tile.map->name),
                             QObject::tr("Update the map, or in the editor say that this is meant.")},
                            sheet.id,
                            tile.id});
    }
}

std::vector<Problem> problemsOfSheet(const Snapshot& snapshot, const Sheet& sheet) {
    std::vector<Problem> problems;
    const auto add = [&](ProblemKind kind, const std::optional<Error>& failure) {
        if (failure) {
            problems.push_back({kind, *failure, sheet.id});
        }
    };
    add(ProblemKind::UnreadableSource, sheet.original.failure);
    add(ProblemKind::UnusableSetting, sheet.slicingFailure);
    if (!sheet.guessedFromPart.isEmpty()) {
        add(ProblemKind::Warning,
            Error{sheet.source.paths.value(0),
                  QObject::tr(R"(The tileset "%1" is gone, so "%2" is taken for it and gets its recipes.)")
                      .arg(sheet.guessedFromPart, sheet.source.part),
                  QObject::tr("If it is another tileset, change its recipes.")});
    }
    for (const Error& warning : sheet.art->warnings) {
        add(ProblemKind::Warning, warning);
    }
    if (sheet.frameCount() > 0) {
        findRecipeProblems(sheet, problems);
        findShapeProblems(sheet, problems);
        findFrameProblems(sheet, problems);
        findStrandedTiles(snapshot, sheet, problems);
    }
    return problems;
}

std::vector<Problem> problemsOfMap(const TileMap& map, const std::vector<Layer>& layers) {
    std::vector<Problem> problems;
    const auto add = [&](ProblemKind kind, const Error& error) {
        problems.push_back({.kind = kind, .error = error, .map = map.id});
    };
    if (map.failure) {
        add(ProblemKind::UnreadableSource, *map.failure);
        return problems;
    }
    const QString file = map.source.paths.value(0);
    for (const auto& [layer, choice] : map.choices) {
        if (const Result<> checked = checkChoice(*map.content, choice, file); !checked) {
            add(ProblemKind::UnusableSetting, checked.error());
        }
    }
    for (const QString& path : map.undecidedLayers()) {
        add(ProblemKind::UndecidedMapLayer,
            {file, QObject::tr("The layer \"%1\" is new, and nobody has said whether it collides.").arg(path),
             QObject::tr("Choose the map's colliding layers in the editor. Until then it is left out.")});
    }
    for (const QString& tileset : map.strayedTilesets) {
        add(ProblemKind::Warning,
            {file,
             QObject::tr(
                 "The tileset \"%1\" shares a sheet with another map's, whose classes, properties and "
                 "shapes count. Its own now differ.")
                 .arg(tileset),
             QObject::tr("Make them the same again, or export the tileset to a file that both maps use.")});
    }
    for (const MapLayer& mapLayer : map.content->layers) {
        const auto isAffected = [&](const Layer& layer) {
            const auto choice = map.choices.find(layer.id);
            return map.collides(mapLayer, layer.id) &&
                   (choice == map.choices.end() || !choice->second.intGrids.contains(mapLayer.name));
        };
        if (mapLayer.warning && std::ranges::any_of(layers, isAffected)) {
            add(ProblemKind::Warning, *mapLayer.warning);
        }
    }
    for (std::size_t tileset = 0; tileset < map.tilesetSheets.size(); ++tileset) {
        if (!map.tilesetSheets[tileset]) {
            const QString cause =
                QObject::tr("The tileset \"%1\" has no sheet, so its tiles do not collide.");
            add(ProblemKind::RemovedTileset, {file, cause.arg(map.content->tilesets[tileset].name),
                                              QObject::tr("Bring it back under Problems in the editor.")});
        }
    }
    return problems;
}

} // namespace

std::vector<Problem> findProblems(const Snapshot& snapshot) {
    return ProblemFinder().find(snapshot);
}

std::vector<Problem> ProblemFinder::find(const Snapshot& snapshot) {
    const auto isSame = [](const TileMap& now, const TileMap& before) { return &now == &before; };
    if (snapshot.project.layers != m_last.project.layers ||
        !std::ranges::equal(snapshot.maps, m_last.maps, isSame)) {
        m_found.clear();
    }
    std::vector<Problem> problems;
    QHash<const void*, std::vector<Problem>> found;
    found.reserve(std::ssize(snapshot.sheets) + std::ssize(snapshot.maps));
    const auto gather = [&](const void* subject, const auto& look) {
        const auto known = m_found.constFind(subject);
        const std::vector<Problem>& own = found[subject] = known != m_found.constEnd() ? *known : look();
        problems.insert(problems.end(), own.begin(), own.end());
    };
    for (const Sheet& sheet : snapshot.sheets) {
        gather(&sheet, [&] { return problemsOfSheet(snapshot, sheet); });
    }
    for (const TileMap& map : snapshot.maps) {
        gather(&map, [&] { return problemsOfMap(map, snapshot.project.layers); });
    }
    m_found = std::move(found);
    m_last = snapshot;
    removeRepeats(problems);
    std::ranges::stable_sort(problems, {}, &Problem::kind);
    return problems;
}

} // namespace hitmask::app
