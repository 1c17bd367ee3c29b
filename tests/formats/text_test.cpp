#include "opening.hpp"
#include "support/test_main.hpp"

#include <QStringEncoder>

namespace hitmask::app {

/// Encodings, names and syntax, which all text formats have in common.
class TextTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QString sparrow(const QString& name, const QString& start = {}) {
        return start + "<TextureAtlas imagePath='café.png'>\n<SubTexture name='" + name +
               "' x='0' y='0' width='2' height='1'/>\n</TextureAtlas>\n";
    }

    static QString jsonAtlas(const QString& name) {
        return quoted("{'meta': {'image': 'café.png'}, 'frames': {'" + name +
                      "': {'frame': {'x':0, 'y':0, 'w':2, 'h':1}}}}");
    }

    static QString declaring(const char* encoding) {
        return QString("<?xml version='1.0' encoding='%1'?>\n").arg(encoding);
    }

    QString refusalOf(const QString& text) const { return refusal(m_scratch.write("data", quoted(text))); }

private slots:
    void initTestCase() { m_scratch.write("café.png", picture({"#."})); }

    void namesSurviveEveryEncodingThatIsStated() {
        const auto wide = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        };
        for (const QByteArray& bytes :
             QByteArrayList{sparrow("héros").toUtf8(), "\xef\xbb\xbf" + sparrow("héros").toUtf8(),
                            sparrow("héros", "\n " + declaring("UTF-16")).toUtf8(),
                            sparrow("héros", declaring("ISO-8859-1")).toUtf8(),
                            sparrow("héros", declaring("ISO-8859-1")).toLatin1(),
                            wide(sparrow("héros", declaring("UTF-8"))), jsonAtlas("héros").toUtf8(),
                            wide(jsonAtlas("héros"))}) {
            const Snapshot snapshot = opened(m_scratch.write("data", bytes));
            QCOMPARE(frameRows(snapshot, 0), QStringList("#."));
            QCOMPARE(importSource({m_scratch.path("data")})->sheets.at(0)->frameName(0), QString("héros"));
            QCOMPARE(problemsOf(snapshot), QString());
        }
    }

    void anotherEncodingOpensWithAWarning() {
        for (const QString& text : {sparrow("héros", declaring("UTF-8")), jsonAtlas("héros")}) {
            const Snapshot snapshot = opened(m_scratch.write("data", text.toLatin1()));
            QCOMPARE(frameRows(snapshot, 0), QStringList("#."));
            QVERIFY(problemsOf(snapshot).contains("not UTF-8"));
        }
        const QString map = "<map width='1' height='1' tilewidth='2' tileheight='2'><layer "
                            "name='décor'><data encoding='csv'>0</data></layer></map>";
        QVERIFY(problemsOf(opened(m_scratch.write("data", map.toLatin1()))).contains("not UTF-8"));
    }

    void aGarbledReferenceNeverChoosesBetweenTwoFiles() {
        const Scratch scratch;
        scratch.write("café.png", picture({"#."}));
        scratch.write("cafè.png", picture({".#"}));
        QVERIFY(refusal(scratch.write("data", jsonAtlas("a").toLatin1())).contains("missing"));
    }

    void aNulInANameIsRefused() {
        const QString map = "{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 2, "
                            "'tileheight': 2, 'layers': [%1]}";
        for (const QString& text :
             {sparrow("a&#0;b"), sparrow("a&#x00;b"), jsonAtlas(R"(a\u0000b)"),
              jsonAtlas("a").replace(".png", R"(.png\u0000)"),
              jsonAtlas("a").insert(1, R"('animations': {'b\u0000': ['a']}, )"),
              map.arg(R"({'type': 'objectgroup', 'name': 'a\u0000b'})"),
              map.arg(R"({'type': 'group', 'name': '\u0000', 'layers': [{'type': 'objectgroup'}]})"),
              QString(R"({'name': 'a\u0000', 'tilewidth': 1, 'tileheight': 1, 'image': 'café.png'})")}) {
            QVERIFY2(refusalOf(text).contains("NUL"), qPrintable(text));
        }
        QVERIFY(refusalOf(sparrow(QString("a") + QChar::Null + 'b')).contains("not valid at line 2"));
    }

    void badXmlIsRefusedWithItsLine() {
        QVERIFY(refusalOf(sparrow("a' x='1")).contains("not valid at line 2"));
        QVERIFY(refusalOf(sparrow("a") + sparrow("b")).contains("not valid at line 4"));
        QVERIFY(refusalOf(sparrow("a").replace("/>", ">") + "<!-- end -->").contains("not valid at line 3"));
        QVERIFY(refusalOf(sparrow("a").chopped(16)).contains("ends too early"));
        QVERIFY(refusalOf(sparrow("&a;", "<!DOCTYPE x [<!ENTITY a 'b'>]>")).contains("entities"));
        QVERIFY(refusalOf(sparrow("a", declaring("UTF-8") + "<<<<<<< HEAD\n"))
                    .contains("merge conflict at line 2"));
    }

    void markupInJsonIsNoXml() { QCOMPARE(refusalOf(jsonAtlas("<map>")), QString()); }

    /// The frames are not even valid, so only counting them first can give this answer.
    void tooManyFramesAreRefusedBeforeAnyIsRead() {
        constexpr int count = 1'100'000;
        const QString list = QString("{x},").repeated(count).chopped(1);
        for (const QString& text :
             QStringList{"{'frames': [" + list + "]}", "{'textures': [{'frames': {" + list + "}}]}",
                         "<TextureAtlas>" + QString("<SubTexture>").repeated(count)}) {
            QVERIFY(refusalOf(text).contains("It has 1100000 frames, and a sheet holds 1048576."));
        }
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(text_test, QCoreApplication, TextTest)
#include "text_test.moc"
