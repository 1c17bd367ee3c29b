#include "model/attaching/saved_frames.hpp"
#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "formats/project/project_file.hpp"
#include "formats/sources/adding_sources.hpp"
#include "formats/sources/saving.hpp"
#include "model/attaching/attaching.hpp"
#include "model/base/limits.hpp"
#include "model/masks/painting.hpp"
#include "model/snapshot/problems.hpp"

#include <QStringEncoder>

namespace hitmask::app {

class ProjectFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    SourceLibrary m_library;
    Snapshot m_snapshot;

    QString path() const { return m_scratch->path("game/game.hmproj"); }

    static Snapshot reopened(const QString& file) { return OpenedProject::read(file)->snapshot; }

    QByteArray textOf(const Snapshot& snapshot) const { return projectText(projectToSave(snapshot), path()); }

    void editSheet(const SheetChange& change) {
        Project project = m_snapshot.project;
        replaceSheet(project, edited(m_snapshot.sheets[0], change));
        m_snapshot = attach(project, m_library, m_snapshot);
    }

    void paint(const QRect& area, Ink ink) {
        editSheet([&](SheetEdit& edit) { paintSheet(edit, {}, Stencil::filled(area), ink); });
    }

    /// Starts over with one sheet.
    void startWith(const QImage& art, QSize tile) {
        const QStringList paths = {m_scratch->write("game/other.png", art)};
        Project project = emptyProject();
        QVERIFY(addSource(project, paths, *m_library.read(paths), {{Slicing::Kind::Grid, {tile}}}, {}));
        m_snapshot = attach(project, m_library);
    }

    void expectSameAfterReopening() {
        QVERIFY(saveProject({path()}, m_snapshot, m_library));
        QCOMPARE(maskRows(reopened(path())), maskRows(m_snapshot));
        QCOMPARE(textOf(reopened(path())), m_scratch->read(path()));
    }

private slots:
    void anExportOfSeveralLayersFollowsARename() {
        Project project = emptyProject();
        const LayerId ladder = addLayer(project, "ladder");
        addLayer(project, "ladder top");
        project.exports = {{"tiles.tsx", "tsx", {{"layer", "solid\nladder\nladder top"}}}};
        renameLayer(project, ladder, "rope");
        QCOMPARE(project.exports[0].options["layer"], "solid\nrope\nladder top");
    }

    /// A project that uses every part of the format.
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_library = {};
        std::mt19937 random(1);
        const QStringList art = {m_scratch->write("game/art/tiles é.png", randomPicture(random, {83, 83}))};
        const QString mask = m_scratch->write("game/mask.png", randomPicture(random, {83, 83}));
        Project project = emptyProject();
        const LayerId hurt = addLayer(project, "hurt \"<b>\"");
        project.layer(hurt)->isLocked = true;
        project.layer(hurt)->isVisible = false;
        const SourceSettings settings{{Slicing::Kind::Grid, {{40, 40}, 1, 1}},
                                      {Rule::Floor,
                                       5,
                                       {qRgb(1, 2, 3)},
                                       true,
                                       4,
                                       {FrameId{1}, FrameId{3}},
                                       {},
                                       mask,
                                       {},
                                       2,
                                       3,
                                       Fit::Hull,
                                       -1,
                                       true}};
        QVERIFY(addSource(project, art, *m_library.read(art), settings, LayerId{0}));
        QVERIFY(addSource(project, art, *m_library.read(art), {}, LayerId{0}));
        project.sheets.change(SheetId{1}, [](SheetEntry& sheet) { sheet.masksFrom = SheetId{0}; });
        project.exports = {{m_scratch->path("game/out/tiles.png"), "png", {{"layer", "solid"}}}};
        project.exportsOnSave = true;
        m_snapshot = attach(project, m_library);
        editSheet([&](SheetEdit& edit) {
            edit.entry().animations = {{"walk", {{edit.idOf(2), 80}, {edit.idOf(0), 120}}, false}};
            edit.changeNotes(2, [&](FrameNotes& notes) {
                notes.pivot = QPointF(3.5, -2);
                notes.recipes[hurt] = {.rule = Rule::Layer, .baseLayer = LayerId{0}};
            });
            replaceMask(edit, hurt, 1, {bitmapOf({".#"})});
        });
        paint({20, 20, 40, 40}, Ink::Add);
        paint({25, 25, 3, 2}, Ink::Erase);
        QVERIFY(saveProject({path()}, m_snapshot, m_library));
    }

    void reopeningGivesTheSameProject() {
        QCOMPARE(maskRows(reopened(path())), maskRows(m_snapshot));
        QVERIFY(reopened(path()).project == m_snapshot.project);
    }

    void aProjectMovesWithItsArt() {
        QVERIFY(QDir().rename(m_scratch->path("game"), m_scratch->path("moved")));
        const Snapshot snapshot = reopened(m_scratch->path("moved/game.hmproj"));
        QVERIFY(findProblems(snapshot).empty());
        QCOMPARE(maskRows(snapshot), maskRows(m_snapshot));
    }

    void pathsCountFromTheRealFileBehindALink() {
        const QString link = m_scratch->path("link.hmproj");
        QVERIFY(QFile::link(path(), link));
        const QByteArray before = m_scratch->read(path());
        const OpenedProject opened = *OpenedProject::read(link);
        QVERIFY(findProblems(opened.snapshot).empty());
        QVERIFY(saveProject({link}, opened.snapshot, opened.library));
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(m_scratch->read(path()), before);
    }

    void savingWithArtMissingKeepsEverything() {
        QVERIFY(QDir(m_scratch->path("game/art")).removeRecursively());
        const Snapshot snapshot = reopened(path());
        QCOMPARE(findProblems(snapshot).at(0).kind, Problem::Kind::UnreadableSource);
        QCOMPARE(textOf(snapshot), m_scratch->read(path()));
    }

    void onePaintedPixelChangesOneLine() {
        const QByteArrayList before = textOf(m_snapshot).split('\n');
        paint({22, 22, 1, 1}, Ink::Erase);
        const QByteArrayList after = textOf(m_snapshot).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
    }

    void aProjectIsVersionOneWhileItsContentFits() {
        startWith(picture({"abcd"}), {2, 1});
        editSheet([](SheetEdit& edit) {
            edit.entry().recipes[{}] = {.rule = Rule::Floor, .floorFrames = {edit.idOf(1)}};
        });
        QVERIFY(textOf(m_snapshot).contains(R"("version": 1)") && !textOf(m_snapshot).contains("signature"));
        paint({0, 0, 1, 1}, Ink::Erase);
        QVERIFY(textOf(m_snapshot).contains(R"("version": 2)"));
    }

    void aClearedOrFilledTileTakesOneLine() {
        std::mt19937 random(2);
        startWith(randomPicture(random, {13 * 128, 4 * 128}), {128, 128});
        const qsizetype before = textOf(m_snapshot).count('\n');
        paint({0, 0, 13 * 128, 2 * 128}, Ink::Erase);
        paint({0, 2 * 128, 13 * 128, 2 * 128}, Ink::Add);
        constexpr int linesAroundThem = 16;
        QCOMPARE(textOf(m_snapshot).count('\n'), before + 52 + linesAroundThem);
        QVERIFY(textOf(m_snapshot).size() < 52 * 110 + 1000);
        expectSameAfterReopening();
    }

    void largeEditsAreWrittenAsRuns() {
        std::mt19937 random(3);
        startWith(randomPicture(random, {1024, 512}), {1024, 512});
        paint({5, 5, 1000, 500}, Ink::Add);
        paint({100, 100, 333, 77}, Ink::Erase);
        paint({600, 50, 41, 300}, Ink::Reset);
        QVERIFY(textOf(m_snapshot).size() < 12'000);
        expectSameAfterReopening();
    }

    void aProjectThatCouldNotBeOpenedIsNotSaved() {
        const QByteArray before = m_scratch->read(path());
        Project project = m_snapshot.project;
        while (project.layers.size() <= limits::layers) {
            addLayer(project, "more");
        }
        const Result<SavedFile> saved = saveProject({path()}, attach(project, m_library), m_library);
        QVERIFY(!saved && saved.error().cause.contains("could not be opened again"));
        QCOMPARE(m_scratch->read(path()), before);
    }

    void aLayerThatAnIslandsRuleNamesCanBeRemoved() {
        Project project = m_snapshot.project;
        project.sheets.change(SheetId{1}, [](SheetEntry& sheet) {
            sheet.slicing = {Slicing::Kind::Islands, {}, Recipe{.baseLayer = LayerId{1}}};
        });
        removeLayer(project, LayerId{1});
        QVERIFY(
            !parseProject({path(), projectText(project, path())})->sheets[1].slicing.spriteRule->baseLayer);
    }

    void aNameCannotHoldANul() {
        Project project = m_snapshot.project;
        renameLayer(project, {}, QString("wa") + QChar() + "lls");
        QCOMPARE(project.layers[0].name, "walls");
    }

    void filesSavedOnWindowsReadTheSame() {
        const QByteArray clean = m_scratch->read(path());
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean));
        for (const QByteArray& text :
             {QByteArray("\xef\xbb\xbf" + clean), QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace("art/", "art\\\\"), utf16}) {
            QCOMPARE(projectText(*parseProject({path(), text}), path()), clean);
        }
    }

    void damageIsNamed_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << R"("version": 2)"
                               << R"("version": 3)"
                               << "format version 3";
        QTest::newRow("conflict") << R"(  "version")"
                                  << "<<<<<<< HEAD\n"
                                  << "merge conflict at line 3";
        QTest::newRow("syntax") << R"("version": 2)"
                                << R"("version" 1)"
                                << "not valid at line 3";
        QTest::newRow("range") << R"("width": 40)"
                               << R"("width": 0)"
                               << "sheets[0].grid.width";
        QTest::newRow("rule") << R"("rule": "floor")"
                              << R"("rule": "magic")"
                              << "one of alpha";
        QTest::newRow("misspelt") << R"("rule": "floor")"
                                  << R"("rule": "floor", "fill-holes": 9)"
                                  << "solid.fill-holes";
        QTest::newRow("namesakes")
            << R"("sheets": [)"
            << R"("sheets": [{"name": "a", "source": "a"}, {"name": "a", "source": "b"},)"
            << "sheets[1].name";
        QTest::newRow("frame") << "[1, 3]"
                               << "[1, 9]"
                               << "floor[1]";
        QTest::newRow("edits") << "#---#"
                               << "#-?-#"
                               << "rows of equal length";
        QTest::newRow("runs") << "324#"
                              << "325#"
                              << "fill the rectangle";
        QTest::newRow("ground") << R"("empty")"
                                << R"("void")"
                                << "one of empty, full";
        QTest::newRow("signature") << "KAAoA"
                                   << "KAAo!"
                                   << "a signature";
        QTest::newRow("circle") << R"("rule": "floor")"
                                << R"("rule": "layer", "layer": "solid")"
                                << "themselves";
        QTest::newRow("nesting") << R"("version": 2)"
                                 << R"("x": )" + QString(300, '[') << "deeper than 256";
    }

    void damageIsNamed() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        const Result<Project> project =
            parseProject({path(), m_scratch->read(path()).replace(from.toUtf8(), to.toUtf8())});
        QVERIFY(!project);
        QCOMPARE(project.error().file, path());
        QVERIFY2(project.error().cause.contains(cause), qPrintable(project.error().cause));
    }

    void aFailedWriteChangesNoFile() {
        const QByteArray before = m_scratch->read(path());
        const Result<> written =
            writeFiles({{path(), "new"}, {m_scratch->path("no such folder/file"), "new"}});
        QVERIFY(!written && written.error().file.endsWith("no such folder/file") &&
                written.error().cause.contains("folder"));
        QCOMPARE(m_scratch->read(path()), before);
        QCOMPARE(QDir(m_scratch->path("game")).entryList(QDir::Files | QDir::Hidden),
                 QStringList({"game.hmproj", "mask.png"}));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(project_file_test, QCoreApplication, ProjectFileTest)
#include "project_file_test.moc"
