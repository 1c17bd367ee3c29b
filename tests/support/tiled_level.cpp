#include "support/tiled_level.hpp"

#include "support/pictures.hpp"

#include <QFile>

namespace hitmask::app {

TiledLevel& TiledLevel::layer(const QString& name, const QStringList& rows, const QString& attributes,
                              const QString& content) {
    m_size = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const QString cells = rows.join("").replace('.', '0').split("", Qt::SkipEmptyParts).join(',');
    return raw(QString("<layer id='%1' name='%2' %3>%4<data encoding='csv'>%5</data></layer>")
                   .arg(QString::number(++m_count), name, attributes, content, cells));
}

TiledLevel& TiledLevel::objects(const QString& name, const QString& content) {
    return raw(QString("<objectgroup id='%1' name='%2'>%3</objectgroup>")
                   .arg(QString::number(++m_count), name, content));
}

TiledLevel& TiledLevel::raw(const QString& xml) {
    m_layers += xml;
    return *this;
}

QString TiledLevel::write(const Scratch& scratch, const QString& name) const {
    if (!QFile::exists(scratch.path("tiles.png"))) {
        scratch.write("tiles.png", tiles());
    }
    const QString text =
        QString("<map width='%1' height='%2' tilewidth='4' tileheight='4'><tileset firstgid='1' name='tiles' "
                "tilewidth='4' tileheight='4'><image source='tiles.png'/>%3</tileset>%4</map>")
            .arg(QString::number(m_size.width()), QString::number(m_size.height()), m_tiles, m_layers);
    return scratch.write(name, text.toUtf8().replace('\'', '"'));
}

QImage TiledLevel::tiles() {
    return picture({"aaaa....c..cdddd", "aaaa....c..c....", "aaaabbbbc..c....", "aaaabbbbc..c...."});
}

QString TiledLevel::property(const QString& name, const QString& value) {
    return QString("<properties><property name='%1' value='%2'/></properties>").arg(name, value);
}

} // namespace hitmask::app
