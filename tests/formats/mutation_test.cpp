#include "formats/disk/files.hpp"
#include "fuzz/targets.hpp"
#include "support/pictures.hpp"
#include "support/test_main.hpp"

#include <QDir>
#include <QLoggingCategory>

namespace hitmask::app {
namespace {

std::vector<FileData> fuzzInputs(const QString& folder, const QString& pattern) {
    std::vector<FileData> inputs;
    for (const QFileInfo& file :
         QDir(HITMASK_FUZZ_FOLDER "/" + folder).entryInfoList({pattern}, QDir::Files)) {
        inputs.push_back(orThrow(readFile(file.filePath())));
    }
    return inputs;
}

QByteArray mutated(QByteArray bytes, std::mt19937& random) {
    static const QByteArrayList pieces = {
        "-", "9", "0", "99999999", "1e308", "\xff", "\x7f", QByteArray(1, 0), "\"", "[]", ""};
    for (int left = between(random, 1, 2); left > 0 && !bytes.isEmpty(); --left) {
        const auto anywhere = [&] { return between(random, 0, static_cast<int>(bytes.size()) - 1); };
        const int place = anywhere();
        const QByteArray piece = between(random, 0, 3) == 0
                                     ? bytes.mid(anywhere(), 4)
                                     : pieces[between(random, 0, static_cast<int>(pieces.size()) - 1)];
        // Binary files stay in step only if their length does.
        bytes.replace(place, between(random, 0, 1) == 0 ? 1 : piece.size(), piece);
    }
    return bytes;
}

} // namespace

/// A target ends the process when a reader breaks a promise.
class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLoggingCategory::setFilterRules("qt.gui.imageio*=false"); }

    void mutatedSeedsAreUsableOrRefused_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const FuzzTarget& target : fuzzTargets()) {
            QTest::newRow(target.name) << index++;
        }
    }

    void mutatedSeedsAreUsableOrRefused() {
        QFETCH(int, index);
        constexpr int rounds = 200;
        const FuzzTarget& target = fuzzTargets()[index];
        const std::vector<FileData> seeds = fuzzInputs(QString("seeds/") + target.name, "*");
        int accepted = 0;
        for (const FileData& seed : seeds) {
            // A seed that is refused would take the fuzzer nowhere.
            QVERIFY2(target.run(seed.bytes), qPrintable(seed.path));
            std::mt19937 random(7);
            for (int round = 0; round < rounds; ++round) {
                accepted += target.run(mutated(seed.bytes, random)) ? 1 : 0;
            }
        }
        QVERIFY(accepted > 0 && accepted < rounds * std::ssize(seeds));
    }

    void whatTheFuzzerFoundStaysMended() {
        std::size_t count = 0;
        for (const FuzzTarget& target : fuzzTargets()) {
            for (const FileData& input : fuzzInputs("found", QString(target.name) + "-*")) {
                const bool isAccepted = target.run(input.bytes);
                QVERIFY2(isAccepted == input.path.endsWith(".accepted"), qPrintable(input.path));
                ++count;
            }
        }
        QCOMPARE(count, fuzzInputs("found", "*").size());
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(mutation_test, QCoreApplication, MutationTest)
#include "mutation_test.moc"
