#include "formats/project/project_file.hpp"
#include "model/attaching/attaching.hpp"
#include "model/attaching/locate.hpp"
#include "model/attaching/saved_frames.hpp"
#include "model/masks/painting.hpp"
#include "model/snapshot/problems.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class SourcesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    SourceLibrary m_library;
    Snapshot m_snapshot;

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

    void take(const Project& project) { m_snapshot = attach(project, m_library, m_snapshot); }

    bool add(const QString& path, const Replacements& replacements = {}) {
        const Result<Source> source = m_library.read({path}, replacements);
        Project project = m_snapshot.project;
        const bool isAdded = source && addSource(project, {path}, *source, {}, project.layers[0].id);
        take(project);
        return isAdded;
    }

    void editSheet(int sheet, const SheetChange& change) {
        Project project = m_snapshot.project;
        replaceSheet(project, edited(m_snapshot.sheets[sheet], change));
        take(project);
    }

    void paintSecondPixel(int sheet) {
        editSheet(sheet, [](SheetEdit& edit) {
            paintFrame(edit, {}, 0, Stencil::filled({1, 0, 1, 1}), Ink::Add);
        });
    }

    void noticeChanges() {
        m_library.refresh(m_library.outdatedFiles());
        m_snapshot = withLatestArt(m_snapshot, m_library);
    }

    void saveAndReopen() {
        const QString path = m_scratch->path("game.hmproj");
        m_library = {};
        m_snapshot = attach(*parseProject({path, projectText(projectToSave(m_snapshot), path)}), m_library);
    }

private slots:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_library = {};
        m_snapshot = {};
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
        QCOMPARE(m_snapshot.sheets.size(), 1U);
        paintSecondPixel(0);
        saveAndReopen();
        QCOMPARE(mapRows(m_snapshot) + mapRows(m_snapshot, {}, 1), QStringList(2, "##"));
        QCOMPARE(m_library.filesOf(m_snapshot).size(), 4);
    }

    void aNewTilesetJoinsAndARemovedOneStaysAway() {
        const QString path = writeLevel("one.tmx", {"rock.tsx"});
        QVERIFY(add(path));
        writeTileset("more.tsx", "rock.png");
        writeLevel("one.tmx", {"rock.tsx", "more.tsx"});
        noticeChanges();
        QCOMPARE(mapRows(m_snapshot), QStringList("#.#."));

        take(withoutSheet(m_snapshot, m_snapshot.sheets[0].id));
        saveAndReopen();
        QCOMPARE(mapRows(m_snapshot), QStringList("..#."));
        QVERIFY(problemsOf(m_snapshot).contains("\"rock\" has no sheet"));
        QVERIFY(add(path));
        QCOMPARE(m_snapshot.maps.size(), 1U);
        QCOMPARE(mapRows(m_snapshot), QStringList("#.#."));
    }

    void aMissingImageCanBeLocated() {
        const QString tileset = writeTileset("lost.tsx", "gone.png");
        const QString path = writeLevel("one.tmx", {"lost.tsx"});
        const Error error = m_library.read({path}).error();
        QCOMPARE(error.file, tileset);
        QCOMPARE(error.missing, m_scratch->path("gone.png"));
        QVERIFY(add(path, {{error.missing, m_scratch->write("far/found.png", picture({".#"}))}}));
        saveAndReopen();
        QCOMPARE(mapRows(m_snapshot), QStringList(".#"));

        QVERIFY(QFile::remove(m_scratch->path("far/found.png")));
        saveAndReopen();
        QVERIFY(m_library.filesOf(m_snapshot).contains(m_scratch->path("far/found.png")));
        take(withFileLocated(m_snapshot, findProblems(m_snapshot).at(0).error.missing,
                             m_scratch->path("rock.png")));
        saveAndReopen();
        QCOMPARE(mapRows(m_snapshot), QStringList("#."));
    }

    void aMovedTilesetCanBeLocated() {
        QVERIFY(add(writeLevel("one.tmx", {"rock.tsx"})));
        QVERIFY(QFile::remove(m_scratch->path("rock.tsx")));
        saveAndReopen();
        take(withFileLocated(m_snapshot, findProblems(m_snapshot).at(0).error.missing,
                             writeTileset("sets/stone.tsx", "../rock.png")));
        saveAndReopen();
        QCOMPARE(problemsOf(m_snapshot), QString());
        QCOMPARE(m_snapshot.sheets.size(), 1U);
        QCOMPARE(mapRows(m_snapshot), QStringList("#."));
    }

    void editsFollowATilesetThatItsMapFindsElsewhere() {
        QVERIFY(add(writeLevel("one.tmx", {"rock.tsx"})));
        editSheet(0, [](SheetEdit& edit) { edit.entry().recipes.begin()->second.rule = Rule::Full; });
        QVERIFY(QFile::remove(m_scratch->path("rock.tsx")));
        writeTileset("sets/rock.tsx", "../rock.png");
        writeLevel("one.tmx", {"sets/rock.tsx"});
        saveAndReopen();
        QCOMPARE(problemsOf(m_snapshot), QString());
        QCOMPARE(m_snapshot.sheets.size(), 1U);
        QCOMPARE(mapRows(m_snapshot), QStringList("##"));
    }

    void editsFollowATilesetWhoseFileIsRenamed() {
        QVERIFY(add(writeLevel("one.tmx", {"rock.tsx"})));
        paintSecondPixel(0);
        QVERIFY(QFile::rename(m_scratch->path("rock.tsx"), m_scratch->path("stone.tsx")));
        writeLevel("one.tmx", {"stone.tsx"});
        noticeChanges();
        QCOMPARE(problemsOf(m_snapshot), QString());
        QCOMPARE(mapRows(m_snapshot), QStringList("##"));
    }

    void editsFollowEmbeddedTilesetsThatAreRenamedAndSwapped() {
        m_scratch->write("moss.png", picture({"a."}));
        const auto write = [&](const QStringList& names, const QStringList& images) {
            QString text = "<map width='2' height='1' tilewidth='2' tileheight='1'>";
            for (int index = 0; index < 2; ++index) {
                text += QString("<tileset firstgid='%1' name='%2' tilewidth='2' tileheight='1'><image "
                                "source='%3'/></tileset>")
                            .arg(index + 1)
                            .arg(names[index], images[index]);
            }
            return m_scratch->write(
                "one.tmx", quoted(text + "<layer name='a'><data encoding='csv'>1,2</data></layer></map>"));
        };
        QVERIFY(add(write({"rock", "moss"}, {"rock.png", "moss.png"})));
        paintSecondPixel(1);
        const Project before = m_snapshot.project;
        write({"green", "grey"}, {"moss.png", "rock.png"});
        noticeChanges();
        // Following the files, then an undo, and then opening the project anew.
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(problemsOf(m_snapshot), QString());
            QCOMPARE(m_snapshot.sheets.size(), 2U);
            QCOMPARE(mapRows(m_snapshot), QStringList("###."));
            m_snapshot = attach(before, m_library, round == 0 ? m_snapshot : Snapshot());
        }
    }

    void aRenamedEmbeddedTilesetIsKnownByItsPictureOrElseGuessed() {
        const auto write = [&](const QString& name, const QString& image) {
            return m_scratch->write(
                "one.tmx", quoted(QString("<map width='1' height='1' tilewidth='2' tileheight='1'>"
                                          "<tileset firstgid='1' name='%1' tilewidth='2' tileheight='1'>"
                                          "<image source='%2'/></tileset>"
                                          "<layer name='a'><data encoding='csv'>1</data></layer></map>")
                                      .arg(name, image)));
        };
        QVERIFY(add(write("ground", "rock.png")));
        paintSecondPixel(0);
        const Project before = m_snapshot.project;

        // With the tile retouched too, only the picture's file tells that it is the same tileset.
        m_scratch->write("rock.png", picture({"a."}));
        write("terrain", "rock.png");
        noticeChanges();
        QCOMPARE(m_snapshot.sheets.size(), 1U);
        QCOMPARE(mapRows(m_snapshot), QStringList("##"));
        QVERIFY(!problemsOf(m_snapshot).contains("is taken for it"));

        // A project that is opened anew does not know that file.
        m_snapshot = attach(before, m_library);
        QCOMPARE(m_snapshot.sheets.size(), 1U);
        QCOMPARE(mapRows(m_snapshot), QStringList("##"));
        QVERIFY(problemsOf(m_snapshot).contains(R"("ground" is gone, so "terrain" is taken for it)"));
    }

    void islandsAreCutAgainWhenTheArtChanges() {
        m_scratch->write("loose.png", picture({"kkkkk", "k#kak", "kkkak"}));
        QCOMPARE(m_scratch->run("new loose.png --slice islands --rule key -o game.hmproj").status, 0);
        m_scratch->write("loose.png", picture({"kkkkk", "k#kak", "kkkkk", "bbbbk"}));
        take(*parseProject(*readFile(m_scratch->path("game.hmproj"))));
        QCOMPARE(m_snapshot.sheets[0].frameCount(), 3);
        QCOMPARE(frameRows(m_snapshot, 2), QStringList("####"));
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
