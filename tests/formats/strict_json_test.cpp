#include "formats/json/json_input.hpp"
#include "formats/project/project_file.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

#include <QStringEncoder>

namespace hitmask::app {

class StrictJsonTest : public QObject {
    Q_OBJECT

    /// A project whose third line has these members of a layer.
    static QByteArray projectWithLayer(const QByteArray& members) {
        return QByteArray("{'format': 'hitmask-project', 'version': 1,\n'layers': [{'color': '#56b4e9',\n" +
                          members + "\n}]}")
            .replace('\'', '"');
    }

private slots:
    void whatSavingWouldLoseIsRefused_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("cause");
        QTest::newRow("key twice") << QByteArray("'name': 'a', 'color': '#000000'") << "\"color\" twice";
        QTest::newRow("key twice, escaped")
            << QByteArray(R"('name': 'a', 'n\u0061me': 'a')") << "\"name\" twice";
        QTest::newRow("line comment") << QByteArray("'name': 'a' // mine") << "comment";
        QTest::newRow("block comment") << QByteArray("/* mine */ 'name': 'a'") << "comment";
        QTest::newRow("Latin-1") << QByteArray("'name': 'h\xe9ros'") << "not UTF-8";
        QTest::newRow("NUL in text") << QByteArray(R"('name': 'a\u0000b')") << "NUL";
        QTest::newRow("NUL in key") << QByteArray(R"('name\u0000': 'a')") << "NUL";
        QTest::newRow("NUL as a byte") << QByteArray("'name': 'a'}]}") + '\0' << "NUL";
    }

    void whatSavingWouldLoseIsRefused() {
        QFETCH(QByteArray, members);
        QFETCH(QString, cause);
        for (const QByteArray mark : {"", "\xef\xbb\xbf"}) {
            const Result<Project> project = parseProject({"game.hmproj", mark + projectWithLayer(members)});
            QVERIFY(!project);
            const QString text = project.error().text();
            QVERIFY2(text.contains("game.hmproj") && text.contains(cause) && text.contains("line 3"),
                     qPrintable(text));
        }
    }

    void soundTextIsReadUnderAnyMark() {
        const QString text =
            R"({"name": "héros // /* \\u0000", "inner": {"name": 1}, "list": [{"a": 1}, {"a": 2}]})";
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {text.toUtf8(), QByteArray("\xef\xbb\xbf" + text.toUtf8()), wide}) {
            QCOMPARE(JsonValue::parseStrictly({"a.json", bytes})["name"].text(),
                     QString(R"(héros // /* \u0000)"));
        }
    }

    void otherProgramsFilesMayHaveCommentsAndAKeyTwice() {
        QCOMPARE(JsonValue::parse({"a.json", R"({"a": 1, /* again */ "a": 2})"})["a"].integer(), 2);
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(strict_json_test, QCoreApplication, StrictJsonTest)
#include "strict_json_test.moc"
