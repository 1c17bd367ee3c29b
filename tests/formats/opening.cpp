#include "opening.hpp"

#include "model/masks/mask_generator.hpp"
#include "model/snapshot/problems.hpp"

#include <QTest>

namespace hitmask::app {
namespace {

Result<Project> projectFrom(const QString& path, const SourceSettings& settings) {
    Project project = emptyProject();
    SourceLibrary library;
    const Result<Source> source = library.read({path});
    const auto added =
        source ? addSource(project, {path}, *source, settings, project.layers[0].id) : source.error();
    if (!added) {
        return added.error();
    }
    library.attach(project);
    return project;
}

} // namespace

Project opened(const QString& path, const SourceSettings& settings) {
    const Result<Project> project = projectFrom(path, settings);
    if (project) {
        return *project;
    }
    QTest::qFail(qPrintable(project.error().text()), __FILE__, __LINE__);
    Project blank = projectOf(picture({"."}));
    addMap(blank, {});
    return blank;
}

QString refusal(const QString& path) {
    const Result<Source> source = importSource({path});
    return source ? QString() : source.error().text();
}

QString problemsOf(const Project& project) {
    QStringList texts;
    for (const Problem& problem : findProblems(project)) {
        texts.append(problem.error.text());
    }
    return texts.join('\n');
}

QStringList frameRows(const Project& project, int frame, int sheet) {
    const Sheet& chosen = project.sheets.at(sheet);
    return chosen.hasFrame(frame) ? rowsOf(MaskGenerator(project, chosen, project.layers[0].id).mask(frame))
                                  : QStringList("no such frame");
}

QStringList mapRows(const Project& project, const QRect& area, int map) {
    const Result<Map> baked = bakeMap(project, project.maps.at(map), project.layers[0].id);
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
