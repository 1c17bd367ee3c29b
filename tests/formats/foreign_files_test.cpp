#include "cases.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

class ForeignFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void aFileOfAnotherProgramIsRefusedAsWhatItIs_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("kind");
        for (const auto& [name, kind] : {std::pair("easeljs.json", "EaselJS"),
                                         {"game.ogmo", "Ogmo"},
                                         {"generic.xml", "generic XML"},
                                         {"godot.tpsheet", "Godot"},
                                         {"pyxel-edit.json", "Pyxel Edit"},
                                         {"pyxel-edit.xml", "Pyxel Edit"}}) {
            QTest::newRow(name) << caseFile("other-formats-mistaken/") + name << kind;
        }
        const auto add = [this](const char* name, const QByteArray& bytes, const char* kind) {
            QTest::newRow(name) << m_scratch.write(name, bytes) << kind;
        };
        add("a.tiled-project", quoted("{'automappingRulesFile': '', 'commands': [], 'folders': ['.']}"),
            "Tiled project");
        add("a.tx", "<template><object/></template>", "object template");
        add("a.ldtkl", quoted("{'identifier': 'A', 'layerInstances': []}"), ".ldtk file");
        add("skeleton.json", quoted("{'skeleton': {}, 'bones': []}"), "Spine");
        add("a.plist", "bplist00", "plutil");
        add("a.psd", "8BPS" + bytesOf(2, {256, 0, 0, 0}), "Photoshop");
        add("a.ico", bytesOf(2, {0, 1, 1}), "Windows icon");
        add("a.pcx", "\x0a\x05\x01\x08", "PCX");
        add("a.pvr.gz", "\x1f\x8b\x08", "gzip");
        add("a.fnt", "info face=\"Arial\" size=32", "bitmap font");
        add("kit.plist",
            "<plist><dict><key>images</key><array><dict><key>subimages</key><array/></dict></array></dict></"
            "plist>",
            "SpriteKit");
        add("a.svg", "<?xml version='1.0'?><svg/>", "SVG");
        QTest::newRow("metatiles") << caseFile("tiled-metatiles/map.tmx") << "Export As Image";
    }

    void aFileOfAnotherProgramIsRefusedAsWhatItIs() {
        QFETCH(QString, path);
        QFETCH(QString, kind);
        const QString text = refusal(path);
        QVERIFY2(text.mid(path.size()).contains(kind) && !text.contains("Repair"), qPrintable(text));
    }

    void soIsThePictureOfAnAtlas() {
        m_scratch.write("page.ktx", QByteArray("\xabKTX 11"));
        QVERIFY(refusal(m_scratch.write("a.atlas", QByteArray("page.ktx\na\nbounds: 0,0,1,1")))
                    .contains("texture format to PNG"));
    }

    void aFileThatWeReadKeepsItsOwnError() {
        const QString atlas = "{'images': [], 'meta': {'image': 'gone.png'}, 'frames': [{'frame': {'x':0, "
                              "'y':0, 'w':1, 'h':1}}]}";
        QVERIFY(refusal(m_scratch.write("b.json", quoted(atlas))).contains("which is missing"));
        QCOMPARE(frameRows(opened(caseFile("other-formats-mistaken/libgdx.atlas")), 0).size(), 8);
    }

    void nothingOpensEmptyWithoutAWord() {
        QVERIFY(problemsOf(opened(caseFile("ldtk-internal-icons/game.ldtk"))).contains("built-in icons"));
        QVERIFY(problemsOf(opened(m_scratch.write("a.tsj", quoted("{'tilewidth': 8, 'tileheight': 8}"))))
                    .contains("no tiles"));
        QVERIFY(refusal(m_scratch.write("a.tsj", quoted("{'tilewidth': 8, 'layers': []}")))
                    .contains("no kind of file"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(foreign_files_test, QCoreApplication, ForeignFilesTest)
#include "foreign_files_test.moc"
