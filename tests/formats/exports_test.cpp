#include "support/exporting.hpp"
#include "support/named_project.hpp"
#include "support/pictures.hpp"
#include "support/scratch.hpp"
#include "support/test_main.hpp"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace hitmask::app {

class ExportsTest : public QObject {
    Q_OBJECT

    static QStringList everythingIn(const Scratch& scratch) {
        QStringList names;
        QDirIterator walk(scratch.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                          QDirIterator::Subdirectories);
        while (walk.hasNext()) {
            names.append(QDir(scratch.path()).relativeFilePath(walk.next()));
        }
        names.sort();
        return names;
    }

    static QJsonDocument exportedJson(const Snapshot& snapshot, const ExportTarget& target) {
        return QJsonDocument::fromJson(prepareExports(snapshot, {target}, {})->outputs.front().file.bytes);
    }

private slots:
    void everyFormatIsRepeatableAndStaysInItsFolder() {
        const Scratch scratch;
        Snapshot snapshot = awkwardlyNamedSnapshot();
        for (const Exporter& exporter : exporters()) {
            if (!exporter.hasOption("map")) {
                const QString name = QString("new/deep/%1.%2").arg(exporter.format, exporter.extension);
                snapshot.project.exports.push_back({scratch.path(name), exporter.format});
                if (exporter.hasOption("names")) {
                    snapshot.project.exports.back().options["names"] = "name";
                }
            }
        }
        const Result<QStringList> written = writeExports(snapshot, snapshot.project.exports, {});
        QCOMPARE(written ? QString() : written.error().text(), QString());
        QCOMPARE(everythingIn(scratch).size(), written->size() + 2);
        QCOMPARE(QDir(scratch.path("new/deep")).entryList(QDir::Files).size(), written->size());
        QVERIFY(checkExportsAreCurrent(snapshot));
    }

    void eachFrameGetsAFileOfItsOwn() {
        const ExportTarget target = {"/out/hero.png", "png-frames", {{"names", "name"}}};
        const std::vector<PreparedExports::Output> files =
            prepareExports(awkwardlyNamedSnapshot(), {target}, {})->outputs;
        QCOMPARE(files.size(), awkwardNames().size());
        QCOMPARE(files[2].file.path, "/out/hero-outside.png");
        QCOMPARE(files[5].file.path, "/out/hero-日本語.png");
        QCOMPARE(files[9].file.path, "/out/hero-Walk-Left_2.png");
        QCOMPARE(files[13].file.path, "/out/hero-13.png");
        QCOMPARE(QImage::fromData(files[4].file.bytes).size(), QSize(5, 1));
        QCOMPARE(QImage::fromData(files[4].file.bytes).pixel(4, 0), qRgba(255, 255, 255, 255));
    }

    void pixelJsonHoldsNamesAndPixels() {
        const QJsonDocument json = exportedJson(awkwardlyNamedSnapshot(), {"/out.json", "json"});
        const QStringList names = awkwardNames();
        for (int index = 0; index < names.size(); ++index) {
            const QJsonValue frame = json["sheets"][0]["frames"][index];
            QCOMPARE(frame["name"].toString(), names[index]);
            QCOMPARE(frame["masks"][0][0].toString(), QString(index + 1, '#'));
            QCOMPARE(frame["masks"][1][0].toString(), QString(index + 1, '.'));
            QCOMPARE(json["sheets"][0]["animations"][index]["frames"], QJsonArray{index});
        }
        QCOMPARE(json["layers"][0]["name"].toString(), names[0]);
    }

    void shapeJsonHoldsAllThreeForms() {
        const QJsonValue mask =
            exportedJson(snapshotOf(picture({"###", "#.#", "###"})),
                         {"/out.json", "shapes", {{"max-error", "0"}}})["sheets"][0]["frames"][0]["masks"][0];
        QCOMPARE(mask["outlines"][0]["outline"], QJsonArray({0, 0, 3, 0, 3, 3, 0, 3}));
        QCOMPARE(mask["outlines"][0]["holes"][0].toArray().size(), 8);
        QCOMPARE(mask["convex"][0], QJsonArray({0, 0, 3, 0, 3, 1, 0, 1}));
        QCOMPARE(mask["rectangles"][1], QJsonArray({0, 1, 1, 2}));
    }

    void moreFilesAreWrittenThanCanBeOpen() {
#ifdef Q_OS_UNIX
        rlimit usual = {};
        QCOMPARE(getrlimit(RLIMIT_NOFILE, &usual), 0);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &usual); });
        const rlimit few = {64, usual.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_NOFILE, &few), 0);
#endif
        const Scratch scratch;
        const Snapshot snapshot = snapshotOf(picture(QStringList(10, QString(20, '#'))), {1, 1});
        QVERIFY(writeExports(snapshot, {{scratch.path("f.png"), "png-frames"}}, {}));
        QCOMPARE(everythingIn(scratch).size(), 200);
    }

    void aFailureLeavesEverythingAsItWas() {
        const Scratch scratch;
        QVERIFY(writeExports(snapshotOf(picture({".#"})), {{scratch.path("f.png"), "png-frames"}}, {}));
        const QByteArray earlier = scratch.read("f-0.png");
        scratch.write("f-2.png/in-the-way", QByteArray());
        const QStringList before = everythingIn(scratch);
        Snapshot snapshot = snapshotOf(picture({"####"}), {1, 1});
        snapshot.project.exports = {{scratch.path("new/folder/game.hitmask"), "hitmask"},
                                    {scratch.path("f.png"), "png-frames"}};
        QCOMPARE(writeExports(snapshot, snapshot.project.exports, {}).error().file, scratch.path("f-2.png"));
        QCOMPARE(everythingIn(scratch), before);
        QCOMPARE(scratch.read("f-0.png"), earlier);
    }

    void linksAndPermissionsSurvive() {
        const Scratch scratch;
        QFile::setPermissions(scratch.write("real", QByteArray("old")), QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(QFile::link(scratch.path("real"), scratch.path("link")));
        QVERIFY(writeFiles({{scratch.path("link"), "new"}, {scratch.path("other"), "too"}}));
        QCOMPARE(scratch.read("real"), "new");
        QVERIFY(!QFile::permissions(scratch.path("real")).testFlag(QFile::ReadOther));
    }

    void artIsNeverOverwritten() {
        const Scratch scratch;
        const QString art = scratch.write("art/hero-1.png", picture({"ab"}));
        const QByteArray before = scratch.read("art/hero-1.png");
        QVERIFY(QFile::link(scratch.path("art"), scratch.path("link")));
        const Snapshot snapshot = snapshotOf(picture({"ab"}), {1, 1});
        for (const Exporter& exporter : exporters()) {
            const bool isNumbered = QString(exporter.format) == "png-frames";
            const QString path = scratch.path(isNumbered ? "link/hero.png" : "link/hero-1.png");
            QVERIFY(!writeExports(snapshot, {{path, exporter.format}}, {art}));
            QCOMPARE(scratch.read("art/hero-1.png"), before);
        }
        const Result<QStringList> tileset = writeExports(
            awkwardlyNamedSnapshot(),
            {{scratch.write("hero-tiles.png", before).replace("-tiles.png", ".tsx"), "tsx"}}, {});
        QCOMPARE(tileset.error().file, scratch.path("hero-tiles.png"));
    }

    void aDamagedExportInAProjectIsExplained() {
        const Snapshot snapshot = snapshotOf(picture({"#"}));
        const auto cause = [&](const std::vector<ExportTarget>& targets) {
            const Result<PreparedExports> exports = prepareExports(snapshot, targets, {});
            return exports ? exports->unknown.at(0).cause : exports.error().cause;
        };
        QVERIFY(cause({{"/a.tsx", "tsx", {{"max-error", "nan"}}}}).contains("a number from 0 to 64"));
        QVERIFY(cause({{"/a.tsx", "tsx", {{"polygons", "round"}}}}).contains("simple, convex"));
        QVERIFY(cause({{"/a.png", "png", {{"layer", "gone"}}}}).contains("gone"));
        QVERIFY(cause({{"/a.json", "json"}, {"/a.json", "shapes"}}).contains("Two exports"));
    }
};

} // namespace hitmask::app

HITMASK_TEST_MAIN(exports_test, QCoreApplication, ExportsTest)
#include "exports_test.moc"
