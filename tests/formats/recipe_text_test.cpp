#include "formats/project/project_file.hpp"
#include "formats/sources/saving.hpp"
#include "opening.hpp"
#include "support/test_main.hpp"

#include <QJsonDocument>

namespace hitmask::app {

/// How inherited recipes and accepted advice stand in a project's file.
class RecipeTextTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// One layer and one sheet, with these members added.
    FileData projectWith(const QString& ofLayer, const QString& ofSheet, int version = 2) const {
        return {m_scratch.path("game.hmproj"),
                quoted(QString("{'format': 'hitmask-project', 'version': %1, "
                               "'layers': [{'name': 'solid', 'color': '#56b4e9'%2}], "
                               "'sheets': [{'name': 'art', 'source': 'art.png'%3}]}")
                           .arg(QString::number(version), ofLayer, ofSheet))};
    }

    static QString recipeOfSheet(const QString& members) {
        return ", 'recipes': {'solid': {" + members + "}}";
    }

    QStringList maskOf(const FileData& file) const {
        return maskRows(OpenedProject::read(m_scratch.write("game.hmproj", file.bytes))->snapshot);
    }

private slots:
    void itIsWrittenAsItWasReadInTheEarliestVersion_data() {
        QTest::addColumn<QString>("ofLayer");
        QTest::addColumn<QString>("ofSheet");
        QTest::addColumn<int>("version");
        const auto add = [](const char* name, const QString& ofLayer, const QString& ofSheet, int version) {
            QTest::newRow(name) << ofLayer << ofSheet << version;
        };
        add("plain", {}, recipeOfSheet("'rule': 'key', 'keys': ['#ff00ff'], 'tolerance': 3, 'grow': 1"), 1);
        add("a layer's recipe", ", 'recipe': {'rule': 'alpha', 'alpha': 9}", {}, 2);
        add("one own setting", {}, recipeOfSheet("'inherits': true, 'grow': 2"), 2);
        add("own settings at their defaults", ", 'recipe': {'rule': 'alpha', 'grow': 1}",
            recipeOfSheet("'inherits': true, 'alpha': 0, 'fit': 'pixels', 'grow': 0, 'keep_edges': false"),
            2);
        add("an own rule", {}, recipeOfSheet("'inherits': true, 'rule': 'key', 'keys': ['corner']"), 2);
        add("a frame's recipe", {},
            ", 'frames': [{'each': [[0, 0, 0, '5f0e2d6c81b7a931', '']]" +
                recipeOfSheet("'inherits': true, 'despeckle': 4") + "}]",
            2);
        add("keys with tolerances", {},
            recipeOfSheet("'rule': 'key', 'tolerance': 3, 'keys': [{'color': 'corner', 'tolerance': 0}, "
                          "'#010203', {'color': '#ff00ff', 'tolerance': 40}]"),
            2);
        add("such a key for islands", {},
            ", 'islands': {'rule': 'key', 'keys': [{'color': '#ff00ff', 'tolerance': 40}]}", 2);
        add("accepted", {},
            ", 'accepted': {'solid': {'specks': ['00000000000000a1', '5f0e2d6c81b7a931'], "
            "'holes': ['5f0e2d6c81b7a931']}}",
            2);
    }

    void itIsWrittenAsItWasReadInTheEarliestVersion() {
        QFETCH(QString, ofLayer);
        QFETCH(QString, ofSheet);
        QFETCH(int, version);
        const FileData file = projectWith(ofLayer, ofSheet);
        const Result<Project> project = parseProject(file);
        QVERIFY2(project, project ? "" : qPrintable(project.error().text()));
        QCOMPARE(QJsonDocument::fromJson(projectText(*project, file.path)),
                 QJsonDocument::fromJson(projectWith(ofLayer, ofSheet, version).bytes));
    }

    void whatIsLeftOutComesFromTheLayer() {
        m_scratch.write("art.png", picture({"..a.."}));
        const QString grown = ", 'recipe': {'rule': 'alpha', 'grow': 1}";
        QCOMPARE(maskOf(projectWith(grown, {})), QStringList(".###."));
        QCOMPARE(maskOf(projectWith(grown, recipeOfSheet("'inherits': true, 'alpha': 5"))),
                 QStringList(".###."));
        QCOMPARE(maskOf(projectWith(grown, recipeOfSheet("'inherits': true, 'grow': 0"))),
                 QStringList("..#.."));
        QCOMPARE(maskOf(projectWith(grown, recipeOfSheet("'rule': 'alpha'"))), QStringList("..#.."));
    }

    void whatCannotHoldIsRefusedWithItsPlace() {
        const auto causeOf = [&](const QString& ofLayer, const QString& ofSheet) {
            const Result<Project> project = parseProject(projectWith(ofLayer, ofSheet));
            return project ? QString() : project.error().cause;
        };
        QVERIFY(causeOf(", 'recipe': {'inherits': true}", {}).contains("recipe.inherits"));
        QVERIFY(causeOf(", 'recipe': {'rule': 'shapes'}", {}).contains("belong to a sheet"));
        QVERIFY(causeOf({}, recipeOfSheet("'inherits': true, 'keys': ['corner']")).contains("solid.keys"));
        QVERIFY(
            causeOf({}, recipeOfSheet("'rule': 'key', 'keys': [{'color': 'corner'}]")).contains("tolerance"));
        QVERIFY(causeOf({}, ", 'accepted': {'solid': {'blobs': []}}").contains("no_mask"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(recipe_text_test, QCoreApplication, RecipeTextTest)
#include "recipe_text_test.moc"
