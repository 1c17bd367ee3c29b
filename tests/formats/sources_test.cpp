#include "formats/project/project_file.hpp"
#include "model/snapshot/locate.hpp"
#include "model/snapshot/problems.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class SourcesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    SourceLibrary m_library;
    Project m_project;

    QString writeTileset(const QString& name, const QString& image) const {
        return m_scratch->write(
            name, quoted("<tileset tilewidth='2' tileheight='1'><image source='" + image + "'/></tileset>"));
    }

    /// Each tileset has one tile, and the map shows them side by side.
    QString writeLevel(const QString& name, const QStringList& tilesets) const {
        QString text =
            QString("<map width='%1' height='1' tilewidth='2' tileheight='1'>").arg(tilesets.size());
        QStringList gids;
        for (const QString& tileset : tilesets) {
            gids.append(QString::number(gids.size() + 1));
            text += "<tileset firstgid='" + gids.back() + "' source='" + tileset + "'/>";
        }
        return m_scratch->write(name, quoted(text + "<layer name='a'><data encoding='csv'>" + gids.join(',') +
                                             "</data></layer></map>"));
    }

    bool add(const QString& path, const Replacements& replacements = {}) {
        const Result<Source> source = m_library.read({path}, replacements);
        return source && addSource(m_project, {path}, *source, {}, m_project.layers[0].id);
    }

    void saveAndReopen() {
        const QString path = m_scratch->path("game.hmproj");
        m_project = *parseProject({path, projectText(m_project, path)});
        m_library = {};
        m_library.attach(m_project);
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_library = {};
        m_project = emptyProject();
        m_scratch->write("rock.png", picture({"#."}));
        writeTileset("rock.tsx", "rock.png");
    }

    void namesAreFoundAsPeopleWriteThem() {
        m_scratch->write("my art/Höhle.png", picture({".#"}));
        for (const char* name :
             {"my art\\Höhle.png", "MY ART/HÖHLE.PNG", "my art/Ho\u0308hle.png",
              "D:\\game\\my art\\Höhle.png", "/Users/me/game/my art/Höhle.png", "../../my art/Höhle.png"}) {
            QCOMPARE(frameRows(opened(writeTileset("set.tsx", name)), 0), QStringList(".#"));
        }
    }

    void mapsShareATilesetAndItsEdits() {
        QVERIFY(add(writeLevel("one.tmx", {"rock.tsx"})) && add(writeLevel("sub/two.tmx", {"../rock.tsx"})));
        QCOMPARE(m_project.sheets.size(), 1U);
        m_project.sheets[0].changeNotes(0, [this](FrameNotes& notes) {
            notes.edits[m_project.layers[0].id].paint(Stencil::filled({1, 0, 1, 1}), Ink::Add);
        });
        saveAndReopen();
        QCOMPARE(mapRows(m_project) + mapRows(m_project, {}, 1), QStringList(2, "##"));
        QCOMPARE(m_library.filesOf(m_project).size(), 4);
    }

    void aNewTilesetJoinsAndARemovedOneStaysAway() {
        const QString path = writeLevel("one.tmx", {"rock.tsx"});
        QVERIFY(add(path));
        writeTileset("more.tsx", "rock.png");
        m_library.refresh({writeLevel("one.tmx", {"rock.tsx", "more.tsx"})});
        m_library.attach(m_project);
        QCOMPARE(mapRows(m_project), QStringList("#.#."));

        removeSheet(m_project, m_project.sheets[0].id);
        saveAndReopen();
        QCOMPARE(mapRows(m_project), QStringList("..#."));
        QVERIFY(problemsOf(m_project).contains("\"rock\" has no sheet"));
        QVERIFY(add(path));
        QCOMPARE(m_project.maps.size(), 1U);
        QCOMPARE(mapRows(m_project), QStringList("#.#."));
        removeMap(m_project, m_project.maps[0].id);
        QVERIFY(m_project.maps.empty() && m_project.sheets.size() == 2);
    }

    void aMissingImageCanBeLocated() {
        const QString tileset = writeTileset("lost.tsx", "gone.png");
        const QString path = writeLevel("one.tmx", {"lost.tsx"});
        const Error error = m_library.read({path}).error();
        QCOMPARE(error.file, tileset);
        QCOMPARE(error.missing, m_scratch->path("gone.png"));
        QVERIFY(add(path, {{error.missing, m_scratch->write("far/found.png", picture({".#"}))}}));
        saveAndReopen();
        QCOMPARE(mapRows(m_project), QStringList(".#"));

        QVERIFY(QFile::remove(m_scratch->path("far/found.png")));
        saveAndReopen();
        QVERIFY(m_library.filesOf(m_project).contains(m_scratch->path("far/found.png")));
        locateFile(m_project, findProblems(m_project).at(0).error.missing, m_scratch->path("rock.png"));
        saveAndReopen();
        QCOMPARE(mapRows(m_project), QStringList("#."));
    }

    void aMovedTilesetCanBeLocated() {
        QVERIFY(add(writeLevel("one.tmx", {"rock.tsx"})));
        QVERIFY(QFile::remove(m_scratch->path("rock.tsx")));
        saveAndReopen();
        locateFile(m_project, findProblems(m_project).at(0).error.missing,
                   writeTileset("sets/stone.tsx", "../rock.png"));
        saveAndReopen();
        QCOMPARE(problemsOf(m_project), QString());
        QCOMPARE(m_project.sheets.size(), 1U);
        QCOMPARE(mapRows(m_project), QStringList("#."));
    }

    void editsFollowATilesetThatItsMapFindsElsewhere() {
        QVERIFY(add(writeLevel("one.tmx", {"rock.tsx"})));
        m_project.sheets[0].recipes.begin()->second.rule = Rule::Full;
        QVERIFY(QFile::remove(m_scratch->path("rock.tsx")));
        writeTileset("sets/rock.tsx", "../rock.png");
        writeLevel("one.tmx", {"sets/rock.tsx"});
        saveAndReopen();
        QCOMPARE(problemsOf(m_project), QString());
        QCOMPARE(m_project.sheets.size(), 1U);
        QCOMPARE(mapRows(m_project), QStringList("##"));
    }

    void islandsAreCutAgainWhenTheArtChanges() {
        m_scratch->write("loose.png", picture({"kkkkk", "k#kak", "kkkak"}));
        QCOMPARE(m_scratch->run("new loose.png --slice islands --rule key -o game.hmproj").status, 0);
        m_scratch->write("loose.png", picture({"kkkkk", "k#kak", "kkkkk", "bbbbk"}));
        m_project = *readProject(m_scratch->path("game.hmproj"));
        saveAndReopen();
        QCOMPARE(m_project.sheets[0].frameCount(), 3);
        QCOMPARE(frameRows(m_project, 2), QStringList("####"));
    }

    void hitmasksOwnFilesAreNoSources() {
        QCOMPARE(m_scratch->run("new rock.png -o game.hmproj").status, 0);
        QCOMPARE(m_scratch->run("export rock.png -o game.hitmask").status, 0);
        QVERIFY(refusal(m_scratch->path("game.hmproj")).contains("Hitmask project"));
        QVERIFY(refusal(m_scratch->path("game.hitmask")).contains("exported masks"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(sources_test, QCoreApplication, SourcesTest)
#include "sources_test.moc"
