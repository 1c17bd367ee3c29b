#include "formats/project/project_file.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

namespace hitmask::app {

/// What the manual promises works, and what lies past it is refused by its cause.
class LimitsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString writeMap(int side, const QString& content) const {
        const QString start =
            "<map width='%1' height='%1' tilewidth='2' tileheight='2'><tileset firstgid='1' "
            "tilewidth='2' tileheight='2'><image source='tile.png'/></tileset>";
        return m_scratch.write("map.tmx", quoted(start.arg(side) + content + "</map>"));
    }

    static QString packedLayer(const QByteArray& cells) {
        return "<layer><data encoding='base64' compression='zlib'>" + zlibOf(cells).toBase64() +
               "</data></layer>";
    }

    /// Each sheet is given by its members, apart from its source.
    Result<Project> projectWith(const QStringList& sheets) const {
        const QString start = "{'source': 'tile.png', ";
        return parseProject(
            {m_scratch.path("game.hmproj"),
             quoted("{'format': 'hitmask-project', 'version': 1, 'layers': [{'name': 'solid', "
                    "'color': '#56b4e9'}], 'sheets': [" +
                    start + sheets.join("}, " + start) + "}]}")});
    }

    static QStringList chainOfSheets(int links) {
        QStringList sheets = {"'name': '0'"};
        for (int link = 1; link <= links; ++link) {
            sheets.append(QString("'name': '%1', 'masks_from': '%2'").arg(link).arg(link - 1));
        }
        return sheets;
    }

private slots:
    void initTestCase() { m_scratch.write("tile.png", picture({"#.", ".#"})); }

    void aLongSheetOfManyFramesExports() {
        QImage image({16384, 16}, QImage::Format_ARGB32);
        image.fill(0);
        image.setPixel(16383, 15, qRgb(0, 0, 0));
        m_scratch.write("long.png", image);
        QCOMPARE(m_scratch.run("export long.png --grid 2x2 -o out.hitmask").status, 0);
        const File file = m_scratch.masks("out.hitmask").value();
        QCOMPARE(file.frame_count(0), 65536U);
        QCOMPARE(rowsOf(file.mask(0, 65535).handle()), QStringList({"..", ".#"}));
    }

    void aLargeMapBakesToItsLastCell() {
        const QByteArray cells = QByteArray(4 * 4096 * 4096 - 4, 0) + bytesOf(4, {1});
        QCOMPARE(mapRows(opened(writeMap(4096, packedLayer(cells))), {8189, 8190, 3, 2}),
                 QStringList({".#.", "..#"}));
    }

    void declaredCellsAreCountedBeforeAnyIsUnpacked() {
        QVERIFY(refusal(writeMap(8192, packedLayer("damaged").repeated(17))).contains("cells in all"));
    }

    void vastObjectsAreRefusedBeforeTheyAreDrawn() {
        for (const QString object :
             {"<object width='16000' height='16000'/>", "<object gid='1' width='9000' height='9000'/>"}) {
            const QString path =
                writeMap(1, "<objectgroup name='a'>" + object.repeated(9) + "</objectgroup>");
            const Snapshot snapshot =
                opened(path, {.slicing = {}, .recipe = {}, .mapChoice = MapChoice{{"a"}}});
            QVERIFY(mapRows(snapshot).value(0).contains("too much detail"));
        }
    }

    void anElementHasOnlySoManyAttributes() {
        QString attributes;
        for (int index = 0; index < 256; ++index) {
            attributes += QString(" a%1='>'").arg(index);
        }
        QCOMPARE(refusal(writeMap(1, "<x" + attributes + '>' + attributes + " ''</x>")), QString());
        QVERIFY(refusal(writeMap(1, "<x b=''" + attributes + "/>")).contains("256 attributes"));
    }

    void thePagesOfAnAtlasShareOneLimit() {
        QImage page({4096, 4096}, QImage::Format_Mono);
        page.fill(0);
        m_scratch.write("page.png", page);
        const QStringList pages(17,
                                "{'image': 'page.png', 'frames': [{'frame': {'x':0, 'y':0, 'w':1, 'h':1}}]}");
        QVERIFY(refusal(m_scratch.write("pages.json", quoted("{'textures': [" + pages.join(',') + "]}")))
                    .contains("pixels in all"));
    }

    void sheetsBorrowMasksAlongAChainThatEnds() {
        QVERIFY(projectWith(chainOfSheets(256)));
        const Result<Project> tooLong = projectWith(chainOfSheets(257));
        QVERIFY(!tooLong && tooLong.error().cause.contains("within 256 sheets"));
        QStringList ring = chainOfSheets(2);
        ring[0] += ", 'masks_from': '2'";
        const Result<Project> circular = projectWith(ring);
        QVERIFY(!circular && circular.error().cause.contains("does not take its masks from this one"));
    }

    void sheetsOfOneNameAreNumbered() {
        Project project = emptyProject();
        SheetEntry sheet;
        sheet.name = "a";
        addSheets(project, std::vector(3000, sheet));
        QCOMPARE(project.sheets.back().name, QString("a 3000"));
        QCOMPARE(project.sheets.find(project.sheets.back().id), &project.sheets.back());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(limits_test, QCoreApplication, LimitsTest)
#include "limits_test.moc"
