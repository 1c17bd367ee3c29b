#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include "formats/project/project_file.hpp"
#include "formats/sources/source_library.hpp"
#include "model/masks/painting.hpp"
#include "model/snapshot/problems.hpp"

#include <QStringEncoder>

namespace hitmask::app {

class ProjectFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    SourceLibrary m_library;
    Project m_project;

    QString path() const { return m_scratch->path("game/game.hmproj"); }

    Project reopened(const QString& file) {
        Project project = *readProject(file);
        m_library.attach(project);
        return project;
    }

private slots:
    /// A project that uses every part of the format.
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_library = {};
        std::mt19937 random(1);
        const QStringList art = {m_scratch->write("game/art/tiles é.png", randomPicture(random, {83, 83}))};
        const QString mask = m_scratch->write("game/mask.png", randomPicture(random, {83, 83}));
        m_project = emptyProject();
        const LayerId hurt = addLayer(m_project, "hurt \"<b>\"");
        m_project.layer(hurt)->isLocked = true;
        m_project.layer(hurt)->isVisible = false;
        const SourceSettings settings{
            {Slicing::Kind::Grid, {{40, 40}, 1, 1}},
            {Rule::Floor, 5, {qRgb(1, 2, 3)}, true, 4, {1, 3}, {}, mask, {}, 2, 3, Fit::Hull, -1, true}};
        QVERIFY(addSource(m_project, art, *m_library.read(art), settings, LayerId{0}));
        QVERIFY(addSource(m_project, art, *m_library.read(art), {}, LayerId{0}));
        m_project.sheets[1].masksFrom = SheetId{0};
        Sheet& sheet = m_project.sheets[0];
        sheet.animations = {{"walk", {{2, 80}, {0, 120}}, false}};
        sheet.changeNotes(2, [&](FrameNotes& notes) {
            notes.pivot = QPointF(3.5, -2);
            notes.recipes[hurt] = {.rule = Rule::Layer, .baseLayer = LayerId{0}};
        });
        paintSheet(sheet, LayerId{0}, Stencil::filled({20, 20, 40, 40}), Ink::Add);
        paintSheet(sheet, LayerId{0}, Stencil::filled({25, 25, 3, 2}), Ink::Erase);
        m_project.exports = {{m_scratch->path("game/out/tiles.png"), "png", {{"layer", "solid"}}}};
        m_project.exportsOnSave = true;
        m_library.attach(m_project);
        QVERIFY(!writeProject(m_project, path()));
    }

    void reopeningGivesTheSameProject() {
        Project project = reopened(path());
        QCOMPARE(maskRows(project), maskRows(m_project));
        project.sheets[0].art = m_project.sheets[0].art;
        QVERIFY(project == m_project);
    }

    void aProjectMovesWithItsArt() {
        QVERIFY(QDir().rename(m_scratch->path("game"), m_scratch->path("moved")));
        const Project project = reopened(m_scratch->path("moved/game.hmproj"));
        QVERIFY(findProblems(project).empty());
        QCOMPARE(maskRows(project), maskRows(m_project));
    }

    void savingWithArtMissingKeepsEverything() {
        QVERIFY(QDir(m_scratch->path("game/art")).removeRecursively());
        m_library = {};
        const Project project = reopened(path());
        QCOMPARE(findProblems(project).at(0).kind, Problem::Kind::UnreadableSource);
        QCOMPARE(projectText(project, path()), m_scratch->read(path()));
    }

    void onePaintedPixelChangesOneLine() {
        const QByteArrayList before = projectText(m_project, path()).split('\n');
        paintSheet(m_project.sheets[0], LayerId{0}, Stencil::filled({22, 22, 1, 1}), Ink::Erase);
        const QByteArrayList after = projectText(m_project, path()).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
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
        QTest::newRow("newer") << R"("version": 1)"
                               << R"("version": 2)"
                               << "format version 2";
        QTest::newRow("conflict") << R"(  "version")"
                                  << "<<<<<<< HEAD\n"
                                  << "merge conflict at line 3";
        QTest::newRow("syntax") << R"("version": 1)"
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
        QTest::newRow("circle") << R"("rule": "floor")"
                                << R"("rule": "layer", "layer": "solid")"
                                << "themselves";
        QTest::newRow("nesting") << R"("version": 1)"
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
        const Failure failure =
            writeFiles({{path(), "new"}, {m_scratch->path("no such folder/file"), "new"}});
        QVERIFY(failure && failure->file.endsWith("no such folder/file") &&
                failure->cause.contains("folder"));
        QCOMPARE(m_scratch->read(path()), before);
        QCOMPARE(QDir(m_scratch->path("game")).entryList(QDir::Files | QDir::Hidden),
                 QStringList({"game.hmproj", "mask.png"}));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(project_file_test, QCoreApplication, ProjectFileTest)
#include "project_file_test.moc"
