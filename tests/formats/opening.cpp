#include "opening.hpp"

#include "model/attaching/attaching.hpp"
#include "model/masks/map_baking.hpp"
#include "model/masks/mask_generator.hpp"
#include "model/snapshot/problems.hpp"

#include <QTest>

namespace hitmask::app {
namespace {

Result<Snapshot> snapshotFrom(const QString& path, const SourceSettings& settings) {
    Project project = emptyProject();
    SourceLibrary library;
    const Result<Source> source = library.read({path});
    const auto added =
        source ? addSource(project, {path}, *source, settings, project.layers[0].id) : source.error();
    if (!added) {
        return added.error();
    }
    return attach(project, library);
}

} // namespace

Snapshot opened(const QString& path, const SourceSettings& settings) {
    const Result<Snapshot> snapshot = snapshotFrom(path, settings);
    if (snapshot) {
        return *snapshot;
    }
    QTest::qFail(qPrintable(snapshot.error().text()), __FILE__, __LINE__);
    Snapshot blank = snapshotOf(picture({"."}));
    blank.maps.append(TileMap());
    return blank;
}

QString refusal(const QString& path) {
    const Result<Source> source = importSource({path});
    return source ? QString() : source.error().text();
}

QString problemsOf(const Snapshot& snapshot) {
    QStringList texts;
    for (const Problem& problem : findProblems(snapshot)) {
        texts.append(problem.error.text());
    }
    return texts.join('\n');
}

QStringList frameRows(const Snapshot& snapshot, int frame, int sheet) {
    const Sheet& chosen = snapshot.sheets[sheet];
    return chosen.hasFrame(frame)
               ? rowsOf(MaskGenerator(snapshot, chosen, snapshot.project.layers[0].id).mask(frame))
               : QStringList("no such frame");
}

QStringList mapRows(const Snapshot& snapshot, const QRect& area, int map) {
    const Result<Map> baked = bakeMap(snapshot, snapshot.maps[map], snapshot.project.layers[0].id);
    return baked ? rowsOf(baked->to_bitmap(area.isNull() ? baked->extent() : toCore(area)))
                 : QStringList(baked.error().text());
}

QString stepsOf(const Animation& animation) {
    QStringList frames;
    for (const Animation::Step& step : animation.steps) {
        frames.append(QString::number(step.frame));
    }
    return frames.join(' ');
}

QByteArray bytesOf(int width, std::initializer_list<std::int64_t> numbers) {
    QByteArray bytes;
    for (const std::int64_t number : numbers) {
        for (int byte = 0; byte < width; ++byte) {
            bytes.append(static_cast<char>(number >> 8 * byte));
        }
    }
    return bytes;
}

QByteArray zlibOf(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

QByteArray quoted(const QString& text) {
    return text.toUtf8().replace('\'', '"');
}

} // namespace hitmask::app
