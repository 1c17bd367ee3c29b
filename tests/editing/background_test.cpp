#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "editing/recipe_commands.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/masks/painting.hpp"

#include <QSemaphore>
#include <QThread>

namespace hitmask::app {

class BackgroundTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestWorkRunsAndIsDelivered() {
        Job job;
        QSemaphore gate;
        std::atomic<int> runs = 0;
        std::atomic<bool> sawCancel = false;
        QList<int> delivered;
        for (int value = 0; value < 50; ++value) {
            const auto work = [&, value](Progress& progress) {
                gate.acquire();
                ++runs;
                sawCancel = sawCancel || progress.isCancelled;
                return QThread::currentThread() == thread() ? -1 : value;
            };
            job.start(work, [&](int result) { delivered.append(result); });
        }
        gate.release(50);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(delivered, QList({49}));
        QCOMPARE(runs, 2);
        QVERIFY(sawCancel);
    }

    void aLargeSheetIsGeneratedAsideWhilePaintingGoesOn() {
        const Scratch scratch;
        std::mt19937 random(1);
        const QStringList paths = {scratch.write("large.png", randomPicture(random, {1024, 640}))};
        SourceLibrary library;
        Project project = emptyProject();
        QVERIFY(addSource(project, paths, *library.read(paths), {{Slicing::Kind::Grid}}, LayerId{0}));
        Editor editor;
        const auto shown = [&] {
            return editor.masks.masksIn(editor.project().sheets[0], LayerId{0}, {0, 0, 1024, 640}).bitmap;
        };
        const auto fresh = [&] {
            return sheetBitmap(editor.project(), editor.project().sheets[0], LayerId{0});
        };
        editor.document.open(project, library, {});
        QVERIFY(editor.masks.job().isBusy());
        QTRY_VERIFY(!editor.masks.job().isBusy());
        const Bitmap first = shown();
        QVERIFY(first == fresh());

        changeRecipe(editor, "Alpha", [](Recipe& recipe) { recipe.alpha = 200; });
        QVERIFY(editor.masks.job().isBusy() && shown() == first);
        editor.document.history().undo();
        QVERIFY(!editor.masks.job().isBusy() && shown() == first);

        changeRecipe(editor, "Grow", [](Recipe& recipe) { recipe.grow = 2; });
        editor.editSheet("Paint", [](Sheet& sheet) {
            paintSheet(sheet, LayerId{0}, Stencil::filled({0, 0, 20, 20}), Ink::Erase);
            sheet.changeNotes(5, [](FrameNotes& notes) { notes.recipes[LayerId{0}].rule = Rule::None; });
        });
        QCOMPARE(shown().cropped({0, 0, 20, 20}).count(), 0);
        QTRY_VERIFY(!editor.masks.job().isBusy());
        QVERIFY(shown() == fresh());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(background_test, QCoreApplication, BackgroundTest)
#include "background_test.moc"
