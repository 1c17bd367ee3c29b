#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "editing/commands/clipboard_commands.hpp"
#include "editing/commands/floating_selection.hpp"
#include "editing/commands/mask_commands.hpp"
#include "editing/commands/recipe_commands.hpp"
#include "editing/frame/timeline_edits.hpp"
#include "editing/tools/tool_driver.hpp"
#include "formats/project/project_file.hpp"
#include "formats/sources/adding_sources.hpp"
#include "model/attaching/saved_frames.hpp"
#include "model/characters/animation_edits.hpp"
#include "model/characters/shape_edits.hpp"
#include "model/edits/reslicing.hpp"
#include "model/masks/mask_generator.hpp"

namespace hitmask::app {
namespace {

/// Uses the editor as a user with no plan would.
class Monkey {
public:
    Monkey(Editor& editor, const Scratch& scratch, unsigned seed)
        : m_editor(editor), m_scratch(scratch), m_random(seed) {}

    void addSheet() {
        const QStringList paths = {m_scratch.write(QString("art %1.png").arg(++m_count),
                                                   randomPicture(m_random, {upTo(40) + 24, 24}))};
        SourceLibrary library = m_editor.document.library();
        const Source source = *library.read(paths);
        m_editor.document.takeArt(library);
        m_editor.document.edit("Add", [&](Project& project) {
            QVERIFY(addSource(project, paths, source,
                              {.slicing = {Slicing::Kind::Grid, {{8, 12}}}, .overhangs = m_count % 2 == 1},
                              project.layers[0].id));
        });
    }

    void act() {
        Workspace& workspace = m_editor.workspace;
        workspace.setSheet(anyOf(m_editor.project().sheets).id);
        workspace.setLayer(anyOf(m_editor.project().layers).id);
        if (upTo(2) == 0) {
            workspace.selectFrames({anyFrame(), anyFrame()});
        }
        workspace.setView(upTo(2) == 0 ? StageView::Frame : StageView::Sheet);
        switch (upTo(12)) {
        case 0: changeLayers(); break;
        case 1: changeSheets(); break;
        case 2:
        case 3: changeSomeRecipe(); break;
        case 4: runCommand(); break;
        case 5:
        case 6: changeCharacter(); break;
        default: useTool(); break;
        }
    }

private:
    int upTo(int most) { return between(m_random, 0, most); }
    int anyFrame() { return upTo(m_editor.workspace.sheet()->frameCount() - 1); }
    template <typename Items>
    const typename Items::value_type& anyOf(const Items& items) {
        return items[upTo(static_cast<int>(items.size()) - 1)];
    }

    void useTool() {
        ToolOptions options;
        options.tool = upTo(3) == 0 ? ToolId::Shape : anyOf(tools()).id;
        options.shapeKind = static_cast<ShapeKind>(upTo(2));
        options.pointName = upTo(1) == 0 ? "hand" : "muzzle";
        options.ink = static_cast<Ink>(upTo(2));
        options.brushSize = 1 + upTo(5);
        for (bool* flag : {&options.fillsShapes, &options.staysInArt, &options.staysInFrame,
                           &options.mirrorsHorizontally, &options.mirrorsVertically}) {
            *flag = upTo(2) == 0;
        }
        m_editor.workspace.setToolOptions(options);
        const auto somewhere = [this] { return Pointer{QPoint{upTo(50) - 5, upTo(34) - 5}, upTo(4) == 0}; };
        m_tools.press(somewhere());
        m_tools.move(somewhere());
        m_tools.move(somewhere());
        m_tools.release();
        m_tools.finish();
    }

    void runCommand() {
        const std::optional<FramesChange> change =
            startMaskCommand(m_editor, static_cast<MaskCommand>(upTo(5)));
        if (change) {
            finishFramesChange(m_editor, change->name, change->work({}));
        }
    }

    void changeCharacter() {
        Workspace& workspace = m_editor.workspace;
        const std::vector<FrameShape> shapes =
            shapesOn(*workspace.sheet(), workspace.layer().id, *workspace.frame());
        const Track track = upTo(3) == 0 ? Track{std::nullopt, "hand"} : Track{workspace.layer().id};
        const Animation timeline = workspace.timeline();
        const int lastStep = static_cast<int>(timeline.steps.size()) - 1;
        const int kind = upTo(6);
        if (kind == 0) {
            m_editor.editSheet("Overhang", [&](SheetEdit& edit) { edit.entry().overhangs = upTo(3) > 0; });
        } else if (kind == 1 && !timeline.name.isEmpty()) {
            moveStep(m_editor, workspace.step(), upTo(lastStep));
        } else if (kind == 2 && cellOf(m_editor, track, *workspace.frame()).isFilled) {
            TrackDrag drag(m_editor, track, workspace.step());
            drag.moveTo(upTo(lastStep));
            drag.finish();
        } else if (!shapes.empty()) {
            const ShapePlace place{workspace.layer().id, *workspace.frame(), anyOf(shapes).name};
            const ShapeScope scope =
                anyOf(std::array{ShapeScope::Frame, ShapeScope::Sheet,
                                 timeline.name.isEmpty() ? ShapeScope::Sheet : ShapeScope::Animation});
            m_editor.editSheet("Shape", [&](SheetEdit& edit) {
                switch (upTo(5)) {
                case 0: removeShape(edit, place); break;
                case 1: renameShape(edit, place, "fist"); break;
                case 2: setShapeOverridden(edit, place, upTo(2) > 0); break;
                default: setShapeScope(edit, place, scope, timeline.name);
                }
            });
        }
    }

    void changeSomeRecipe() {
        m_editor.workspace.setRecipeScope(static_cast<RecipeScope>(upTo(2)));
        changeRecipe(m_editor, "Recipe", [this](Recipe& recipe) {
            recipe.rule =
                anyOf(std::array{Rule::Alpha, Rule::Key, Rule::Floor, Rule::Layer, Rule::Layer, Rule::None});
            recipe.alpha = upTo(200);
            recipe.baseLayer = anyOf(m_editor.project().layers).id;
            recipe.despeckle = upTo(4);
            recipe.fit = static_cast<Fit>(upTo(4));
            recipe.grow = upTo(2) - 1;
        });
    }

    void changeLayers() {
        const LayerId layer = m_editor.workspace.layer().id;
        m_editor.document.edit("Layers", [&](Project& project) {
            if (project.layers.size() > 3) {
                removeLayer(project, layer);
                return;
            }
            moveLayer(project, addLayer(project, "layer"), upTo(3));
            renameLayer(project, layer, QString("named \"%1\"").arg(upTo(3)));
        });
    }

    void changeSheets() {
        const SheetId sheet = m_editor.workspace.sheet()->id;
        const SheetId other = anyOf(m_editor.project().sheets).id;
        switch (upTo(4)) {
        case 0:
            if (m_editor.project().sheets.size() < 3) {
                addSheet();
            } else {
                m_editor.document.edit(
                    "Remove", [&](Project& project) { project = withoutSheet(m_editor.snapshot(), sheet); });
            }
            break;
        case 1:
            m_editor.document.edit("Slice", [this](Project& project) {
                replaceSheet(project, *resliced(*m_editor.workspace.sheet(),
                                                {Slicing::Kind::Grid, {{4 + upTo(8), 12}, 0, upTo(1)}}));
            });
            break;
        case 2:
            m_editor.editSheet("Reskin", [&](SheetEdit& edit) {
                edit.entry().masksFrom =
                    sheetDependsOn(m_editor.project(), other, sheet) ? std::nullopt : std::optional(other);
            });
            break;
        default:
            m_editor.editSheet("Animate", [this](SheetEdit& edit) {
                addAnimation(edit, {}, stepsFor(edit, {anyFrame(), anyFrame()}, 100));
            });
        }
    }

    Editor& m_editor;
    ToolDriver m_tools{m_editor};
    const Scratch& m_scratch;
    std::mt19937 m_random;
    int m_count = 0;
};

/// A frame's whole mask and its place, with the shapes and points that a game would get.
QStringList characterRows(const Sheet& sheet, LayerId layer, int frame, const Stencil& whole) {
    QStringList rows = rowsOf(whole.bitmap) << QDebug::toString(whole.origin);
    for (const FrameShape& each : shapesOn(sheet, layer, frame)) {
        rows << each.name + QDebug::toString(each.shape.rect);
    }
    for (const auto& [name, place] : sheet.points(frame)) {
        rows << name + QDebug::toString(place);
    }
    return rows;
}

/// Every mask, generated from nothing.
QStringList freshMasks(const Snapshot& snapshot) {
    QStringList rows;
    for (const Sheet& sheet : snapshot.sheets) {
        for (const Layer& layer : snapshot.project.layers) {
            rows += rowsOf(sheetBitmap(snapshot, sheet, layer.id));
            MaskGenerator generator(snapshot, sheet, layer.id);
            for (int frame = 0; frame < sheet.frameCount(); ++frame) {
                rows += characterRows(sheet, layer.id, frame, generator.whole(frame));
            }
        }
    }
    return rows;
}

/// Every mask, as the editor has kept it up to date.
QStringList shownMasks(const Editor& editor) {
    QStringList rows;
    for (const Sheet& sheet : editor.snapshot().sheets) {
        for (const Layer& layer : editor.project().layers) {
            rows += rowsOf(editor.masks.masksIn(sheet, layer.id, sheet.art->image.rect()).bitmap);
            for (int frame = 0; frame < sheet.frameCount(); ++frame) {
                rows += characterRows(sheet, layer.id, frame, editor.masks.whole(sheet, layer.id, frame));
            }
        }
    }
    return rows;
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void undoRedoAndReopeningAreExact_data() {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1, 2, 3}) {
            QTest::addRow("%u", seed) << seed;
        }
    }

    void undoRedoAndReopeningAreExact() {
        QFETCH(unsigned, seed);
        const Scratch scratch;
        const QString path = scratch.path("game.hmproj");
        Editor editor;
        QUndoStack& history = editor.document.history();
        Monkey monkey(editor, scratch, seed);
        std::vector<std::pair<Project, QStringList>> states = {{editor.project(), {}}};
        monkey.addSheet();
        while (history.count() < 300) {
            if (std::ssize(states) == history.count()) {
                states.emplace_back(editor.project(), freshMasks(editor.snapshot()));
            }
            QCOMPARE(std::ssize(states), history.count() + 1);
            QVERIFY(editor.project() == states.back().first);
            QCOMPARE(shownMasks(editor), states.back().second);
            if (history.count() % 20 == 0) {
                QVERIFY(saveProject({path}, editor.snapshot(), editor.document.library()));
                const Snapshot reopened = OpenedProject::read(path)->snapshot;
                QCOMPARE(freshMasks(reopened), states.back().second);
                QCOMPARE(projectText(projectToSave(reopened), path).split('\n'),
                         scratch.read(path).split('\n'));
            }
            monkey.act();
        }
        history.undo();
        for (const int direction : {-1, 1}) {
            for (std::size_t step = 1; step < states.size(); ++step) {
                history.setIndex(history.index() + direction);
                QVERIFY(editor.project() == states[history.index()].first);
                QCOMPARE(shownMasks(editor), states[history.index()].second);
            }
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(random_edits_test, QCoreApplication, RandomEditsTest)
#include "random_edits_test.moc"
