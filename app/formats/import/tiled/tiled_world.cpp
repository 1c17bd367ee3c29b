#include "formats/import/tiled/tiled_world.hpp"

#include "formats/import/frame_layout.hpp"
#include "formats/import/source_files.hpp"
#include "formats/import/tiled/tiled_map.hpp"
#include "formats/json/json_input.hpp"
#include "formats/json/json_outline.hpp"
#include "model/base/limits.hpp"
#include "model/base/unique_names.hpp"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace hitmask::app {
namespace {

class TiledWorldReader {
public:
    TiledWorldReader(const FileData& file, SourceFiles& files)
        : m_path(file.path), m_root(JsonValue::parse(file)), m_files(files), m_pixels(file.path) {}

    Source read() && {
        for (const JsonValue& map : m_root["maps"].elements()) {
            addMap(map["fileName"].text(), {coordinate(map["x"], 0), coordinate(map["y"], 0)});
        }
        for (const JsonValue& pattern : m_root["patterns"].elements()) {
            addMatches(pattern);
        }
        if (m_source.maps.empty()) {
            throw Refusal{{m_path, QObject::tr("The world has no maps."), QObject::tr("Add some in Tiled.")}};
        }
        return std::move(m_source);
    }

private:
    static double coordinate(const JsonValue& json, double usual) {
        return json.numberOr(usual, limits::mapReach);
    }

    void addMatches(const JsonValue& pattern) {
        const QRegularExpression expression(pattern["regexp"].text());
        if (expression.captureCount() != 2) {
            pattern["regexp"].reject(QObject::tr("a regular expression that captures two numbers"));
        }
        for (const QString& name : m_files.list(QFileInfo(m_path).path())) {
            if (const QRegularExpressionMatch match = expression.match(name); match.hasMatch()) {
                const auto along = [&](int capture, const char* multiplier, const char* offset) {
                    return match.captured(capture).toInt() * coordinate(pattern[multiplier], 1) +
                           coordinate(pattern[offset], 0);
                };
                addMap(name, {along(1, "multiplierX", "offsetX"), along(2, "multiplierY", "offsetY")});
            }
        }
    }

    void addMap(const QString& reference, QPointF place) {
        const FileData file = m_files.readReferenced(m_path, reference);
        if (!isTiledMap(file) || !squareAroundOrigin(limits::mapReach).contains(place)) {
            throw Refusal{
                {m_path, QObject::tr("It lists \"%1\", which is no map or lies too far out.").arg(reference),
                 QObject::tr("Open the world in Tiled, and take that out.")}};
        }
        if (m_read.contains(file.path)) {
            return;
        }
        if (m_read.insert(file.path); m_read.size() > limits::worldMaps) {
            throw Refusal{{m_path, QObject::tr("It has more than %1 maps.").arg(limits::worldMaps),
                           QObject::tr("Split it into smaller worlds.")}};
        }
        const Source own = importTiledMap(file, m_files);
        MapContent map = *own.maps.front();
        map.name = m_mapNames.take(map.name);
        map.place = place.toPoint();
        map.isInTiledWorld = true;
        for (std::size_t index = 0; index < map.tilesets.size(); ++index) {
            map.tilesets[index].name = nameOfSheet(map.tilesets[index].source, *own.sheets[index]);
        }
        m_source.maps.push_back(std::make_shared<const MapContent>(std::move(map)));
    }

    /// A tileset that several maps use is one sheet.
    QString nameOfSheet(const SourceReference& source, const Art& art) {
        const auto [known, isNew] = m_sheets.try_emplace({source.paths.front(), source.part});
        if (isNew) {
            m_pixels.spend(art.image.size());
            Art renamed = art;
            known->second = renamed.name = m_sheetNames.take(art.name);
            m_source.sheets.push_back(std::make_shared<const Art>(std::move(renamed)));
        }
        return known->second;
    }

    QString m_path;
    JsonValue m_root;
    SourceFiles& m_files;
    PixelBudget m_pixels;
    Source m_source;
    std::set<QString> m_read;
    UniqueNames m_mapNames;
    UniqueNames m_sheetNames;
    std::map<std::pair<QString, QString>, QString> m_sheets;
};

} // namespace

bool isTiledWorld(const FileData& file) {
    const QSet<QByteArray> names = outermostNames(file);
    return (names.contains("maps") || names.contains("patterns")) && !names.contains("format") &&
           (outermostText(file, "type") == "world" || file.path.endsWith(".world", Qt::CaseInsensitive));
}

Source importTiledWorld(const FileData& file, SourceFiles& files) {
    return TiledWorldReader(file, files).read();
}

} // namespace hitmask::app
