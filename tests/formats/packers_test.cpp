#include "opening.hpp"
#include "support/test_main.hpp"

#include <QStringEncoder>

namespace hitmask::app {

class PackersTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// What is kept of a frame of 5 x 4, from (2, 1). It has no symmetry.
    const QImage m_kept = picture({"###", "#.."});
    const QStringList m_whole = {".....", "..###", "..#..", "....."};
    const QString m_oldSyntax =
        "\npäge.png\nsize: 4,4\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n"
        "héros/run\n  rotate: true\n  xy: 1, 1\n  size: 3, 2\n  orig: 5, 4\n  offset: 2, 1\n  index: -1\n";

    /// Stores the kept part at (1, 1), turned clockwise by Qt.
    void writePage(const QString& name, int degrees) const {
        const QImage turned = m_kept.transformed(QTransform().rotate(degrees));
        m_scratch.write(name, turned.copy(-1, -1, 4, 4));
    }

    static QString plist(const QString& frames, const QString& more = {}) {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE plist PUBLIC '-//Apple//DTD PLIST 1.0//EN' "
               "'list.dtd'>\n"
               "<plist version='1.0'>\n<dict>\n<key>frames</key>\n<dict>\n<key>héros/run</key>\n" +
               dict(frames) + more + "</dict>\n<key>metadata</key>\n" + dict("textureFileName=päge.png") +
               "</dict>\n</plist>\n";
    }

    /// From "key=value key=value".
    static QString dict(const QString& pairs) {
        QString text = "<dict>\n";
        for (const QString& pair : pairs.split(' ')) {
            const QString value = pair.section('=', 1);
            text += "<key>" + pair.section('=', 0, 0) + "</key>\n" +
                    (value.startsWith('<') ? value : "<string>" + value + "</string>") + '\n';
        }
        return text + "</dict>\n";
    }

    QString write(const QString& text) const { return m_scratch.write("sprites.atlas", text.toUtf8()); }
    SharedArt artOfText(const QString& text) const { return importSource({write(text)})->sheets.at(0); }

private slots:
    void libgdxFramesAreUprightAndUntrimmed_data() {
        QTest::addColumn<QString>("word");
        QTest::addColumn<int>("clockwise");
        for (const auto& [word, degrees] :
             {std::pair("false", 0), {"true", -90}, {"90", -90}, {"180", 180}, {"270", -270}}) {
            QTest::newRow(word) << word << degrees;
        }
    }

    void libgdxFramesAreUprightAndUntrimmed() {
        QFETCH(QString, word);
        QFETCH(int, clockwise);
        writePage("päge.png", clockwise);
        const QString newSyntax =
            "päge.png\n\tpma:true\na\n\tbounds:1,1,3,2\n\tsplit:1,1,1,1\n\toffsets:2,%1,5,4\n\trotate:" +
            word;
        for (const QString& text : {QString(m_oldSyntax).replace("true", word), newSyntax.arg(1)}) {
            const auto atlas = opened(write(text));
            QCOMPARE(frameRows(atlas, 0), m_whole);
            QCOMPARE(problemsOf(atlas), QString());
        }
        // The offset counts from the bottom.
        QCOMPARE(frameRows(opened(write(newSyntax.arg(0))), 0),
                 QStringList({".....", ".....", "..###", "..#.."}));
    }

    void indicesAreAnimationsAcrossPages() {
        m_scratch.write("sprites.png", picture({"#."}));
        m_scratch.write("sprites2.png", picture({".#"}));
        const QString text = "sprites.png\nsize:2,1\nrun\nindex:10\nbounds:0,0,2,1\nrock\nbounds:0,0,1,1\n\n"
                             "sprites2.png\nsize:2,1\nrun\nbounds:0,0,2,1\nindex:2\n";
        const auto atlas = opened(write(text));
        QCOMPARE(frameRows(atlas, 0) + frameRows(atlas, 1) + frameRows(atlas, 2),
                 QStringList({"#.", "#", ".#"}));
        const SharedArt art = artOfText(text);
        QCOMPARE(QStringList({art->frameName(0), art->frameName(1), art->frameName(2)}),
                 QStringList({"run_10", "rock", "run_2"}));
        QCOMPARE(art->animations.size(), 1U);
        QCOMPARE(art->animations[0].name + ' ' + stepsOf(art->animations[0]), QString("run 2 0"));

        QFile::remove(m_scratch.path("sprites2.png"));
        QVERIFY(refusal(write(text)).contains("\"sprites2.png\", which is missing"));
    }

    void aBadLibgdxAtlasIsRefusedWithItsLine() {
        writePage("päge.png", -90);
        const auto with = [&](const char* from, const char* to) {
            return refusal(write(QString(m_oldSyntax).replace(from, to)));
        };
        QVERIFY(with("true", "45").contains("Line 8 should have true, false"));
        QVERIFY(with("xy: 1, 1", "xy: 1").contains("Line 9 should have 2 whole numbers"));
        QVERIFY(with("3, 2", "3, 99999").contains("Line 10"));
        QVERIFY(with("  xy: 1, 1\n", "").contains("Line 7"));
        QVERIFY(with("  size: 3, 2\n", "").contains("Line 7"));
        QVERIFY(with("héros/run", "game:run").contains("Line 9 should have a region's name above it"));
        QVERIFY(
            with("index: -1", "game:jump\nbounds: 0,0,1,1").contains("Line 14 should have a region's name"));
        QVERIFY(with("xy: 1, 1", "xy: 3, 3").contains("lies outside"));
        QVERIFY(with("  xy", "<<<<<<< HEAD\n  xy").contains("merge conflict at line 9"));
        QVERIFY(
            refusal(write(QString(m_oldSyntax).replace("run", QString("r") + QChar::Null))).contains("NUL"));
        QVERIFY(refusal(write("a.png\n" + QString("a\nxy:0,0\n").repeated(1'100'000)))
                    .contains("1100000 frames"));
        QVERIFY(refusal(write(QString("a.png\nfilter:a,a\n\n").repeated(4097))).contains("4096 pages"));
        QVERIFY(refusal(write("a.png\n" + QString("a\nbounds:0,0,9000,9000\n").repeated(4)))
                    .contains("pixels in all"));
    }

    void cocosFramesAreUprightAndUntrimmed_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("clockwise");
        QTest::newRow("0") << "x=<integer>1</integer> y=1 width=3 height=2 offsetX=<real>1</real> offsetY=0 "
                              "originalWidth=-5 originalHeight=4"
                           << 0;
        QTest::newRow("1") << "frame={{1,1},{3,2}} offset={1,0} sourceSize={5,4}" << 0;
        QTest::newRow("2") << "frame={{1,1},{3,2}} offset={1,0} rotated=<true/> "
                              "sourceColorRect={{2,1},{3,2}} sourceSize={5,4}"
                           << 90;
        QTest::newRow("3") << "aliases=<array/> spriteOffset={1,0} spriteSize={3,2} spriteSourceSize={5,4} "
                              "textureRect={{1,1},{3,2}} textureRotated=<true/>"
                           << 90;
    }

    void cocosFramesAreUprightAndUntrimmed() {
        QFETCH(QString, keys);
        QFETCH(int, clockwise);
        writePage("päge.png", clockwise);
        const auto atlas = opened(write(plist(keys)));
        QCOMPARE(frameRows(atlas, 0), m_whole);
        QCOMPARE(problemsOf(atlas), QString());
    }

    void cocosCountsUpwardsFromTheMiddle() {
        writePage("päge.png", 0);
        const QString text = plist("textureRect={{1,1},{3,2}} spriteOffset={-0.5,0.5} spriteSourceSize={4,3} "
                                   "anchor={0.25,0} aliases=<array><string>twin</string></array>");
        const auto atlas = opened(write(text));
        QCOMPARE(frameRows(atlas, 0), QStringList({"###.", "#...", "...."}));
        QCOMPARE(frameRows(atlas, 1), frameRows(atlas, 0));
        QCOMPARE(artOfText(text)->frameName(1), QString("twin"));
        QCOMPARE(artOfText(text)->frames[0].pivot, std::optional(QPointF(1, 3)));
        const QString rounded =
            "frame={{1,1},{3,2}} offset={0,0} sourceSize={4,2} sourceColorRect={{1,0},{3,2}}";
        QCOMPARE(frameRows(opened(write(plist(rounded))), 0), QStringList({".###", ".#.."}));
    }

    void aBadCocosAtlasIsRefusedByItsCause() {
        writePage("päge.png", 0);
        QVERIFY(refusal(write(plist("frame={{1,1},{3}}")))
                    .contains("frames.héros/run.frame\" should be 4 numbers"));
        QVERIFY(refusal(write(plist("frame={{1,1},{3,nan}}"))).contains("4 numbers"));
        QVERIFY(refusal(write(plist("offset={0,0}"))).contains("frame\" is missing"));
        QVERIFY(refusal(write(plist("frame={{1,1},{3,2}}", "<key>lone</key>")))
                    .contains("do not alternate, at \"lone\""));
        QVERIFY(refusal(write("<plist>" + dict("maxParticles=9") + "</plist>")).contains("no Cocos atlas"));
        QVERIFY(refusal(write("<plist>" + QString("<key>frame</key>").repeated(1'100'000)))
                    .contains("1100000 frames"));
        QVERIFY(refusal(write("<plist>" + QString("<array>").repeated(300) +
                              QString("</array>").repeated(300) + "</plist>"))
                    .contains("nests"));
    }

    void bothSurviveHowPeopleSaveText() {
        for (const auto& [clean, clockwise] :
             {std::pair(m_oldSyntax, -90),
              {plist("frame={{1,1},{3,2}} offset={1,0} rotated=<true/> sourceSize={5,4}"), 90}}) {
            writePage("päge.png", clockwise);
            const auto with = [text = clean](const char* from, const char* to) {
                return QString(text).replace(from, to).toUtf8();
            };
            const QByteArray wide =
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean);
            for (const QByteArray& bytes :
                 QByteArrayList{"\xef\xbb\xbf" + clean.toUtf8(), wide, with("\n", "\r\n"), with("\n", "\r"),
                                with("\n", " \t\n  "), with(",", " , "), with("</", " </"),
                                "\n \n" + clean.toUtf8() + "\n\n", clean.trimmed().toUtf8()}) {
                const QString path = m_scratch.write("variant", bytes);
                const auto atlas = opened(path);
                QCOMPARE(frameRows(atlas, 0), m_whole);
                QCOMPARE(problemsOf(atlas), QString());
                QCOMPARE(importSource({path})->sheets.at(0)->frameName(0), QString("héros/run"));
            }
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(packers_test, QCoreApplication, PackersTest)
#include "packers_test.moc"
