#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "editing/commands/recipe_commands.hpp"
#include "editing/document/source_watcher.hpp"
#include "formats/export/exporting.hpp"
#include "formats/sources/adding_sources.hpp"
#include "model/masks/map_baking.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/masks/painting.hpp"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace hitmask::app {

class BackgroundTest : public QObject {
    Q_OBJECT

    static OpenedProject projectOf(const QString& path, const SourceSettings& settings) {
        SourceLibrary library;
        Project project = emptyProject();
        orThrow(addSource(project, {path}, orThrow(library.read({path})), settings, {}));
        return OpenedProject::of(project, library);
    }

    static OpenedProject largeProject(const Scratch& scratch) {
        std::mt19937 random(1);
        return projectOf(scratch.write("large.png", randomPicture(random, {1024, 640})),
                         {{Slicing::Kind::Grid}});
    }

private slots:
    void onlyTheLatestWorkRunsAndIsDelivered() {
        Job job;
        QSemaphore gate;
        std::atomic<int> runs = 0;
        std::atomic<bool> sawCancel = false;
        QList<int> delivered;
        for (int value = 0; value < 50; ++value) {
            const auto work = [&, value](const Progress& progress) {
                gate.acquire();
                ++runs;
                sawCancel = sawCancel || progress.isCancelled();
                return QThread::currentThread() == thread() ? -1 : value;
            };
            job.start(work, [&](const Result<int>& result) { delivered.append(*result); });
        }
        gate.release(50);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(delivered, QList({49}));
        QCOMPARE(runs, 2);
        QVERIFY(sawCancel);
    }

    void aLargeSheetIsGeneratedAsideWhilePaintingGoesOn() {
        const Scratch scratch;
        Editor editor;
        const auto shown = [&] {
            return editor.masks.masksIn(editor.snapshot().sheets[0], LayerId{0}, {0, 0, 1024, 640}).bitmap;
        };
        const auto fresh = [&] {
            return sheetBitmap(editor.snapshot(), editor.snapshot().sheets[0], LayerId{0});
        };
        editor.document.open(largeProject(scratch));
        QVERIFY(editor.masks.job().isBusy());
        QTRY_VERIFY(!editor.masks.job().isBusy());
        const Bitmap first = shown();
        QVERIFY(first == fresh());

        changeRecipe(editor, "Alpha", [](Recipe& recipe) { recipe.alpha = 200; });
        QVERIFY(editor.masks.job().isBusy() && shown() == first);
        editor.document.history().undo();
        QVERIFY(!editor.masks.job().isBusy() && shown() == first);

        changeRecipe(editor, "Grow", [](Recipe& recipe) { recipe.grow = 2; });
        editor.editSheet("Paint", [](SheetEdit& edit) {
            paintSheet(edit, LayerId{0}, Stencil::filled({0, 0, 20, 20}), Ink::Erase);
            edit.changeNotes(5, [](FrameNotes& notes) { notes.recipes[LayerId{0}].rule = Rule::None; });
        });
        QCOMPARE(shown().cropped({0, 0, 20, 20}).count(), 0);
        QTRY_VERIFY(!editor.masks.job().isBusy());
        QVERIFY(shown() == fresh());
    }

    void whateverWorkThrowsIsDeliveredAsAnError() {
        const std::vector<std::function<void()>> faults = {[] { throw std::bad_alloc(); },
                                                           [] { static_cast<void>(Bitmap(max_side + 1, 1)); },
                                                           [] { throw std::out_of_range("far"); },
                                                           [] {
                                                               throw Refusal{{"a.png", "No."}};
                                                           }};
        Job job;
        QStringList causes;
        for (const std::function<void()>& fault : faults) {
            job.start([fault](const Progress&) { fault(); },
                      [&](const Result<>& result) { causes.append(result.error().cause); });
            QTRY_VERIFY(!job.isBusy());
        }
        QVERIFY(causes.value(0).contains("memory") && causes.value(1).contains("cannot be made") &&
                causes.value(2).contains("far"));
        QCOMPARE(causes.value(3), "No.");
    }

    void anEditThatThrowsChangesNothing() {
        Editor editor;
        QSignalSpy failures(&editor.document, &Document::failed);
        editor.document.edit("Half done", [](Project& project) {
            addLayer(project, "half");
            throw std::bad_alloc();
        });
        QCOMPARE(failures.size(), 1);
        QVERIFY(editor.project() == emptyProject() && !editor.document.isModified());
    }

    void masksThatCannotBeMadeAreAProblemUntilTheyCan() {
        const Scratch scratch;
        Editor editor;
        editor.document.open(projectOf(scratch.write("art.png", picture({"#..#"})),
                                       {{Slicing::Kind::Grid, {{2, 1}}}, {.fit = Fit::AnimationUnion}}));
        editor.editSheet("Far apart", [](SheetEdit& edit) {
            edit.entry().animations = {{"walk", {{edit.idOf(0)}, {edit.idOf(1)}}}};
            edit.changeNotes(0, [](FrameNotes& notes) { notes.pivot = QPointF(20000, 20000); });
            edit.changeNotes(1, [](FrameNotes& notes) { notes.pivot = QPointF(-20000, -20000); });
        });
        QVERIFY(editor.problems().at(0).error.cause.contains("pivots of \"walk\""));
        QVERIFY(prepareExports(editor.snapshot(), {{scratch.path("out.hitmask"), "hitmask"}}, {}).error() ==
                editor.problems()[0].error);
        editor.editSheet("Near", [](SheetEdit& edit) {
            edit.changeNotes(1, [](FrameNotes& notes) { notes.pivot = QPointF(20000, 20000); });
        });
        QVERIFY(editor.problems().empty());
        QCOMPARE(rowsOf(editor.masks.mask(editor.snapshot().sheets[0], {}, 0)), QStringList("##"));
    }

    void generatingCanAlwaysBeCancelled() {
        const Scratch scratch;
        Editor editor;
        editor.document.open(largeProject(scratch));
        editor.cancelGenerating();
        QVERIFY(!editor.masks.job().isBusy() && !editor.mayReadMasks());
        QCOMPARE(editor.problems().at(0).kind, Problem::Kind::MasksNotMade);
        editor.masks.retry();
        QTRY_VERIFY(!editor.masks.job().isBusy());
        QVERIFY(editor.problems().empty());

        const Project before = editor.project();
        changeRecipe(editor, "Grow", [](Recipe& recipe) { recipe.grow = 2; });
        editor.cancelGenerating();
        QVERIFY(editor.project() == before && !editor.masks.job().isBusy() && editor.problems().empty());
    }

    void bakingAndEveryExportStopWhenCancelled() {
        const Scratch scratch;
        scratch.write("tile.png", picture({"#."}));
        const Snapshot snapshot =
            projectOf(
                scratch.write(
                    "map.tmx",
                    QByteArray(
                        R"(<map width="1" height="1" tilewidth="2" tileheight="1">)"
                        R"(<tileset firstgid="1" name="a" tilewidth="2" tileheight="1"><image source="tile.png"/></tileset>)"
                        R"(<layer name="a"><data encoding="csv">1</data></layer></map>)")),
                {})
                .snapshot;
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY(bakeMap(snapshot, snapshot.maps[0], {}, cancelled).error().isCancellation);
        for (const Exporter& exporter : exporters()) {
            const auto render = [&] {
                return exporter.render(snapshot, {scratch.path("out"), exporter.format}, cancelled);
            };
            QVERIFY2(attempt({}, render).failure().value_or(Error()).isCancellation, exporter.format);
        }
    }

    /// Whichever signal comes first, and whoever was connected first.
    void everyListenerFindsTheMasksAndTheWorkspaceInStep() {
        const Scratch scratch;
        Editor editor;
        int heard = 0;
        const auto look = [&] {
            ++heard;
            const Sheet& sheet = *editor.workspace.sheet();
            QVERIFY(std::ranges::all_of(editor.workspace.selectedFrames(),
                                        [&](int frame) { return sheet.hasFrame(frame); }));
            QVERIFY(editor.masks.masksIn(sheet, {}, sheet.art->image.rect()).bitmap ==
                    sheetBitmap(editor.snapshot(), sheet, {}));
        };
        connect(&editor.masks, &MaskStore::changed, this, look);
        connect(&editor.workspace, &Workspace::changed, this, look);
        connect(&editor.document, &Document::opened, this, look);
        connect(&editor.document, &Document::changed, this, look);
        editor.document.open(
            projectOf(scratch.write("art.png", picture({"#.##"})), {{Slicing::Kind::Grid, {{1, 1}}}}));
        editor.workspace.selectFrames({3});
        editor.editSheet("One frame", [](SheetEdit& edit) { edit.entry().slicing = {}; });
        QCOMPARE(heard, 8);
    }

    void theHistoryHoldsNoPictures() {
        const Scratch scratch;
        Editor editor;
        const QString path = scratch.write("art.png", picture({"a..."}));
        editor.document.open(projectOf(path, {}));
        std::vector<std::weak_ptr<const Art>> versions;
        for (const char* art : {"b...", "c...", "d..."}) {
            versions.emplace_back(editor.workspace.sheet()->art);
            editor.editSheet("Dot", [&](SheetEdit& edit) {
                paintSheet(edit, {}, Stencil::filled({static_cast<int>(versions.size()), 0, 1, 1}), Ink::Add);
            });
            scratch.write("art.png", picture({art}));
            editor.document.takeArt(editor.document.artReading(editor.document.library(), {path})({}));
        }
        QCOMPARE(editor.document.history().count(), 3);
        QTRY_VERIFY(std::ranges::all_of(versions, &std::weak_ptr<const Art>::expired));
    }

    void artThatChangesDuringAStrokeIsReadOnceAndWaits() {
        const Scratch scratch;
        Editor editor;
        const SourceWatcher watcher(editor.document);
        QSignalSpy readings(&watcher.job(), &Job::busyChanged);
        editor.document.open(projectOf(scratch.write("art.png", picture({"a.."})), {}));
        editor.document.extendDraft({}, [](SheetEdit& edit) {
            paintSheet(edit, {}, Stencil::filled({2, 0, 1, 1}), Ink::Add);
        });
        QVERIFY(writeFiles(
            {{scratch.path("art.png"), scratch.read(scratch.write("next.png", picture({".aa."})))}}));
        QTRY_COMPARE(readings.size(), 2);
        for (int round = 0; round < 3; ++round) {
            scratch.write("noise", QByteArray::number(round));
            QTest::qWait(200);
        }
        QCOMPARE(readings.size(), 2);
        QCOMPARE(editor.workspace.sheet()->art->image.width(), 3);
        editor.document.commitDraft("Dot");
        QTRY_COMPARE(editor.workspace.sheet()->art->image.width(), 4);
        QCOMPARE(readings.size(), 2);
    }

    void aWatchThatFailsIsReported() {
#ifdef Q_OS_LINUX
        const Scratch scratch;
        Editor editor;
        const SourceWatcher watcher(editor.document);
        QSignalSpy failures(&watcher, &SourceWatcher::failed);
        const OpenedProject opened = projectOf(scratch.write("art.png", picture({"a"})), {});
        // Watching a folder takes the right to list it, which root always has.
        constexpr uid_t nobody = 65534;
        const uid_t self = geteuid();
        const QFile::Permissions usual = QFile::permissions(scratch.path());
        QFile::setPermissions(scratch.path(), QFile::ExeOwner | QFile::ExeOther);
        QVERIFY(self != 0 || seteuid(nobody) == 0);
        editor.document.open(opened);
        QVERIFY(seteuid(self) == 0 && QFile::setPermissions(scratch.path(), usual));
        QCOMPARE(failures.size(), 1);
#else
        QSKIP("Only Linux is known to refuse such a watch");
#endif
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(background_test, QCoreApplication, BackgroundTest)
#include "background_test.moc"
