#include "model/snapshot/problems.hpp"

#include "model/masks/prepared_rule.hpp"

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
        const QString words = problem.error.text() + '\n' + problem.error.missing;
        if (problem.frame || !known.contains(words)) {
            known.insert(words);
            kept.push_back(std::move(problem));
        }
    }
    problems = std::move(kept);
}

void findRecipeProblems(const Sheet& sheet, std::vector<Problem>& problems) {
    std::vector<Recipe> checked;
    sheet.forEachRecipe([&](LayerId, const Recipe& recipe) {
        if (std::ranges::find(checked, recipe) != checked.end()) {
            return;
        }
        checked.push_back(recipe);
        const bool readsFile = recipe.readsPixels() && sheet.maskImages.contains(recipe.maskImage);
        Failure failure = readsFile ? sheet.maskImages.at(recipe.maskImage).failure : std::nullopt;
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

void findFrameProblems(const Sheet& sheet, std::vector<Problem>& problems) {
    const QString file = sheet.source.paths.value(0);
    sheet.notes.forEach([&](int frame, const FrameNotes& notes) {
        if (notes.needsReview && sheet.hasFrame(frame)) {
            const QString cause = QObject::tr("Frame %1 of \"%2\" has changed since it was edited by hand.");
            problems.push_back(
                {ProblemKind::ChangedFrame,
                 {file, cause.arg(sheet.art->frameName(frame), sheet.name),
                  QObject::tr("Look at its mask in the editor, then keep or reset the edits.")},
                 sheet.id,
                 frame});
        }
    });
    for (const auto& [frame, identity] : sheet.absentFrames) {
        const QString place =
            QObject::tr("at column %1, row %2").arg(identity.cell.x()).arg(identity.cell.y());
        const QString cause =
            sheet.notes.find(frame) != nullptr
                ? QObject::tr("The frame %1 of \"%2\" is gone, and its edits match no other.")
                : QObject::tr("The frame %1 of \"%2\" is gone, but a floor or animation uses it.");
        problems.push_back({ProblemKind::AbsentFrame,
                            {file, cause.arg(identity.name.isEmpty() ? place : identity.name, sheet.name),
                             QObject::tr("Restore its art, or in the editor move or discard what it left.")},
                            sheet.id,
                            frame});
    }
}

void findMapProblems(const Project& project, const MapEntry& map, std::vector<Problem>& problems) {
    const auto add = [&](ProblemKind kind, const Error& error) {
        problems.push_back({kind, error, std::nullopt, std::nullopt, map.id});
    };
    if (map.failure) {
        add(ProblemKind::UnreadableSource, *map.failure);
        return;
    }
    const QString file = map.source.paths.value(0);
    for (const auto& [layer, choice] : map.choices) {
        if (const Failure failure = checkChoice(*map.content, choice, file)) {
            add(ProblemKind::UnusableSetting, *failure);
        }
    }
    for (const MapLayer& mapLayer : map.content->layers) {
        const auto isAffected = [&](const Layer& layer) {
            const auto choice = map.choices.find(layer.id);
            return map.collides(mapLayer, layer.id) &&
                   (choice == map.choices.end() || !choice->second.intGrids.contains(mapLayer.name));
        };
        if (mapLayer.warning && std::ranges::any_of(project.layers, isAffected)) {
            add(ProblemKind::Warning, *mapLayer.warning);
        }
    }
    for (const MapTileset& tileset : map.content->tilesets) {
        if (project.sheetFrom(tileset.source) == nullptr) {
            const QString cause =
                QObject::tr("The tileset \"%1\" has no sheet, so its tiles do not collide.");
            add(ProblemKind::Warning,
                {file, cause.arg(tileset.name), QObject::tr("To bring it back, open the map again.")});
        }
    }
}

} // namespace

std::vector<Problem> findProblems(const Project& project) {
    std::vector<Problem> problems;
    const auto addFailure = [&](ProblemKind kind, const Failure& failure, SheetId sheet) {
        if (failure) {
            problems.push_back({kind, *failure, sheet});
        }
    };
    for (const Sheet& sheet : project.sheets) {
        addFailure(ProblemKind::UnreadableSource, sheet.original.failure, sheet.id);
        addFailure(ProblemKind::UnusableSetting, sheet.slicingFailure, sheet.id);
        for (const Error& warning : sheet.art->warnings) {
            addFailure(ProblemKind::Warning, warning, sheet.id);
        }
        if (sheet.frameCount() > 0) {
            findRecipeProblems(sheet, problems);
            findFrameProblems(sheet, problems);
        }
    }
    for (const MapEntry& map : project.maps) {
        findMapProblems(project, map, problems);
    }
    removeRepeats(problems);
    std::ranges::stable_sort(problems, {}, &Problem::kind);
    return problems;
}

} // namespace hitmask::app
