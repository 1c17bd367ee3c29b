#include "formats/disk/text_input.hpp"
#include "formats/import/atlases/atlas_import.hpp"
#include "formats/import/atlases/packed_page.hpp"
#include "formats/import/frame_layout.hpp"
#include "model/base/limits.hpp"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>

// A page or a region is a line with its name, and then lines of "key: value, value". Blank lines part the
// pages.
namespace hitmask::app {
namespace {

struct AtlasLine {
    /// From 1.
    qint64 number = 0;
    /// Empty for a name.
    QByteArrayView key;
    QByteArrayView value;

    bool has(QByteArrayView name) const { return key.compare(name, Qt::CaseInsensitive) == 0; }
    bool isPlace() const { return has("bounds") || has("xy"); }
};

struct AtlasEntry {
    AtlasLine name;
    bool followsBlank = false;
    std::vector<AtlasLine> properties = {};

    const AtlasLine* find(QByteArrayView key) const {
        const auto found =
            std::ranges::find_if(properties, [&](const AtlasLine& line) { return line.has(key); });
        return found == properties.end() ? nullptr : &*found;
    }

    bool isRegion() const { return std::ranges::any_of(properties, &AtlasLine::isPlace); }
};

template <typename Visit>
void forEachAtlasEntry(QByteArrayView text, Visit visit) {
    AtlasEntry entry;
    bool followsBlank = true;
    for (qint64 number = 1; !text.isEmpty(); ++number) {
        const qsizetype length =
            std::ranges::find_if(text, [](char each) { return each == '\n' || each == '\r'; }) - text.begin();
        const QByteArrayView line = text.first(length).trimmed();
        text = text.sliced(length);
        text = text.sliced(text.startsWith("\r\n") ? 2 : std::min<qsizetype>(1, text.size()));
        if (const qsizetype colon = line.indexOf(':'); colon >= 0) {
            entry.properties.push_back(
                {number, line.first(colon).trimmed(), line.sliced(colon + 1).trimmed()});
        } else if (!line.isEmpty()) {
            // Properties before the first name belong to the file, and say nothing of its frames.
            if (entry.name.number > 0) {
                visit(entry);
            }
            entry.name = {number, {}, line};
            entry.followsBlank = followsBlank;
            entry.properties.clear();
        }
        followsBlank = line.isEmpty();
    }
    if (entry.name.number > 0) {
        visit(entry);
    }
}

class LibgdxReader {
public:
    explicit LibgdxReader(QString path) : m_path(std::move(path)) {}

    Art read(const QByteArray& text, SourceFiles& files) && {
        if (const std::optional<Error> conflict = mergeConflict(m_path, text)) {
            throw Refusal{*conflict};
        }
        std::int64_t regions = 0;
        forEachAtlasEntry(text, [&](const AtlasEntry& entry) { regions += entry.isRegion() ? 1 : 0; });
        checkFrameCount(regions, m_path);
        forEachAtlasEntry(text, [this](const AtlasEntry& entry) { readEntry(entry); });
        if (m_pages.empty()) {
            m_pages.push_back({m_path, {}});
        }
        Art art = unpackAtlas(m_pages, files);
        for (const QString& name : m_sequenceNames) {
            Animation& animation = art.animations.emplace_back(Animation{name, {}});
            for (const auto& [index, frame] : m_sequences[name]) {
                animation.steps.push_back(stepOf(art, frame));
            }
        }
        return art;
    }

private:
    [[noreturn]] void refuse(const AtlasLine& line, const QString& expected) const {
        throw Refusal{
            damagedFile(m_path, QObject::tr("Line %1 should have %2.").arg(line.number).arg(expected))};
    }

    template <std::size_t count>
    std::array<int, count> numbersOf(const AtlasLine& line, int least, int most = limits::imageSide) const {
        const QByteArrayList words = line.value.toByteArray().split(',');
        std::array<int, count> numbers = {};
        for (std::size_t index = 0; index < count; ++index) {
            bool isNumber = false;
            numbers[index] = words.value(static_cast<qsizetype>(index)).trimmed().toInt(&isNumber);
            if (!isNumber || words.size() != count || numbers[index] < least || numbers[index] > most) {
                const QString what =
                    count == 1 ? QObject::tr("a whole number") : QObject::tr("%1 whole numbers").arg(count);
                refuse(line, QObject::tr("%1 from %2 to %3").arg(what).arg(least).arg(most));
            }
        }
        return numbers;
    }

    QSize sizeOf(const AtlasLine& line) const {
        const auto [width, height] = numbersOf<2>(line, 0);
        return {width, height};
    }

    /// A place and a size: on one line in the new syntax, and on two in the old. What is missing stays as in
    /// `rect`.
    QRect rectOf(const AtlasEntry& entry, const std::array<const char*, 3>& keys, int least,
                 QRect rect) const {
        if (const AtlasLine* both = entry.find(keys[0])) {
            const auto [x, y, width, height] = numbersOf<4>(*both, least);
            if (width < 0 || height < 0) {
                refuse(*both, QObject::tr("a size that is not negative"));
            }
            return {x, y, width, height};
        }
        if (const AtlasLine* place = entry.find(keys[1])) {
            const auto [x, y] = numbersOf<2>(*place, least);
            rect.moveTo(x, y);
        }
        if (const AtlasLine* size = entry.find(keys[2])) {
            rect.setSize(sizeOf(*size));
        }
        return rect;
    }

    /// The file counts degrees against the clock.
    int turnsOf(const AtlasEntry& entry) const {
        const AtlasLine* line = entry.find("rotate");
        const QByteArray word = line != nullptr ? line->value.toByteArray().toLower() : "false";
        static const std::map<QByteArray, int> turns = {{"false", 0}, {"0", 0},  {"360", 0}, {"270", 1},
                                                        {"180", 2},   {"90", 3}, {"true", 3}};
        if (line != nullptr && !turns.contains(word)) {
            refuse(*line, QObject::tr("true, false, 0, 90, 180 or 270"));
        }
        return turns.at(word);
    }

    /// A name with a colon reads as a property, so its region would vanish in the entry before it.
    void requireOneRegion(const AtlasEntry& entry) const {
        int places = entry.find("filter") != nullptr ? 1 : 0;
        for (const AtlasLine& line : entry.properties) {
            if (line.isPlace() && ++places > 1) {
                refuse(line, QObject::tr("a region's name above it, and one without a colon"));
            }
        }
    }

    void readEntry(const AtlasEntry& entry) {
        requireOneRegion(entry);
        if (entry.isRegion() && !m_pages.empty()) {
            readRegion(entry);
        } else if (entry.isRegion()) {
            refuse(entry.name, QObject::tr("the name of an image before it"));
        } else if (m_pages.empty() || entry.followsBlank || entry.find("filter") != nullptr) {
            readPage(entry);
        } else {
            refuse(entry.name, QObject::tr(R"("bounds" or "xy" after it)"));
        }
    }

    void readPage(const AtlasEntry& entry) {
        if (m_pages.size() >= limits::atlasPages) {
            throw Refusal{tooManyPages(m_path)};
        }
        PackedPage& page = m_pages.emplace_back(PackedPage{m_path, QString::fromUtf8(entry.name.value)});
        if (const AtlasLine* size = entry.find("size")) {
            page.statedSize = sizeOf(*size);
        }
        if (const AtlasLine* scale = entry.find("scale")) {
            page.scale = scale->value.toDouble();
        }
    }

    void readRegion(const AtlasEntry& entry) {
        if (entry.find("bounds") == nullptr && entry.find("size") == nullptr) {
            refuse(entry.name, QObject::tr("\"size\" after it"));
        }
        const QRect upright = rectOf(entry, {"bounds", "xy", "size"}, 0, {});
        const QRect whole = rectOf(entry, {"offsets", "offset", "orig"}, -limits::imageSide, {});
        PackedFrame frame{QString::fromUtf8(entry.name.value), placeOfUpright(upright, turnsOf(entry)),
                          whole.isNull() ? upright.size() : whole.size()};
        // The offset counts from the bottom.
        frame.offset = {whole.x(), frame.size.height() - upright.height() - whole.y()};
        const AtlasLine* line = entry.find("index");
        if (const int index = line != nullptr ? numbersOf<1>(*line, -1, INT_MAX)[0] : -1; index >= 0) {
            if (!m_sequences.contains(frame.name)) {
                m_sequenceNames.append(frame.name);
            }
            m_sequences[frame.name].emplace(index, m_frameCount);
            // As the picture was called before the packer took the number off.
            frame.name += '_' + QString::number(index);
        }
        m_pages.back().frames.push_back(frame);
        ++m_frameCount;
    }

    QString m_path;
    std::vector<PackedPage> m_pages;
    int m_frameCount = 0;
    /// For each name that has indices, its frames by index; and those names in the file's order.
    std::map<QString, std::multimap<int, int>> m_sequences;
    QStringList m_sequenceNames;
};

} // namespace

bool isLibgdxAtlas(const FileData& file) {
    static const QRegularExpression property(R"([\r\n]\h*((bounds|xy)\h*:\h*-?\d+\h*,|filter\h*:\h*\w+\h*,))",
                                             QRegularExpression::CaseInsensitiveOption);
    const QByteArray start = asUtf8(file.bytes.left(4096)).trimmed();
    return !start.startsWith('{') && !start.startsWith("<?") && QString::fromUtf8(start).contains(property);
}

Source importLibgdxAtlas(const FileData& file, SourceFiles& files) {
    return {{std::make_shared<const Art>(LibgdxReader(file.path).read(asUtf8(file.bytes), files))}};
}

} // namespace hitmask::app
