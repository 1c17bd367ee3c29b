#include "formats/project/edits_text.hpp"

#include "formats/project/json_members.hpp"
#include "model/base/limits.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

constexpr char addedMark = '#';
constexpr char erasedMark = '-';
constexpr char untouchedMark = '.';
/// A picture of up to this many pixels is worth reading in a diff.
constexpr int mostPixelsAsRows = 256;

constexpr auto groundKeywords = std::to_array<Keyword<HandEdits::Ground>>({
    {HandEdits::Ground::Empty, "empty"},
    {HandEdits::Ground::Full, "full"},
});

/// The marks of a rectangle, row after row.
struct EditsBlock {
    QRect rect;
    std::string marks;

    bool isPlain() const { return marks.find_first_not_of(marks.front()) == std::string::npos; }
};

EditsBlock blockOf(const Stencil& added, const Stencil& erased) {
    EditsBlock block{added.trimmed().rect() | erased.trimmed().rect(), {}};
    for (int y = block.rect.top(); y <= block.rect.bottom(); ++y) {
        for (int x = block.rect.left(); x <= block.rect.right(); ++x) {
            block.marks += added.contains({x, y})    ? addedMark
                           : erased.contains({x, y}) ? erasedMark
                                                     : untouchedMark;
        }
    }
    return block;
}

/// Whether the two are one stretch of one ink, which takes a single run however long it is.
bool continues(const EditsBlock& left, const EditsBlock& right) {
    return left.rect.topRight() + QPoint(1, 0) == right.rect.topLeft() &&
           left.rect.height() == right.rect.height() && left.marks.front() == right.marks.front() &&
           right.isPlain() && left.isPlain();
}

Json rowsJson(const EditsBlock& block) {
    Json rows = Json::array();
    for (std::size_t start = 0; start < block.marks.size(); start += block.rect.width()) {
        rows.push_back(block.marks.substr(start, block.rect.width()));
    }
    return {{"at", block.rect.topLeft()}, {"rows", std::move(rows)}};
}

/// Run-length encoding: each mark follows its count, unless that is 1.
Json runsJson(const EditsBlock& block) {
    std::string runs;
    for (std::size_t start = 0; start < block.marks.size();) {
        const std::size_t end =
            std::min(block.marks.find_first_not_of(block.marks[start], start), block.marks.size());
        runs += (end - start > 1 ? std::to_string(end - start) : std::string()) + block.marks[start];
        start = end;
    }
    return {block.rect.x(), block.rect.y(), block.rect.width(), block.rect.height(), std::move(runs)};
}

/// Paints runs of marks into a rectangle, in reading order.
class MarkPainter {
public:
    explicit MarkPainter(const QRect& rect)
        : m_added{emptyBitmap(rect.size()), rect.topLeft()}, m_erased(m_added), m_width(rect.width()),
          m_left(std::int64_t{rect.width()} * rect.height()) {}

    /// False for another character, or for more pixels than are left.
    bool add(char mark, std::int64_t count) {
        if (count > m_left || (mark != addedMark && mark != erasedMark && mark != untouchedMark)) {
            return false;
        }
        for (m_left -= count; count > 0;) {
            const auto length = static_cast<int>(std::min<std::int64_t>(count, m_width - m_next.x()));
            if (mark != untouchedMark) {
                (mark == addedMark ? m_added : m_erased)
                    .bitmap.fill({m_next.x(), m_next.y(), length, 1}, true);
            }
            count -= length;
            m_next = m_next.x() + length == m_width ? QPoint(0, m_next.y() + 1) : m_next + QPoint(length, 0);
        }
        return true;
    }

    /// False unless the rectangle is full.
    bool paintOnto(HandEdits& edits) const {
        edits.paint(m_added, Ink::Add);
        edits.paint(m_erased, Ink::Erase);
        return m_left == 0;
    }

private:
    Stencil m_added;
    Stencil m_erased;
    int m_width;
    std::int64_t m_left;
    QPoint m_next;
};

void readRows(const JsonValue& json, HandEdits& edits) {
    allowOnly(json, {"at", "rows"});
    const std::vector<JsonValue> rows = json["rows"].elements();
    const qsizetype width = rows.empty() ? 0 : rows.front().utf8().size();
    const auto isRagged = [&](const JsonValue& row) { return row.utf8().size() != width; };
    bool isSound = std::max<qsizetype>(width, std::ssize(rows)) <= limits::imageSide &&
                   std::ranges::none_of(rows, isRagged);
    const QSize size = isSound ? QSize(static_cast<int>(width), static_cast<int>(rows.size())) : QSize(0, 0);
    MarkPainter painter({readPair(json["at"], -limits::overhang, limits::imageSide), size});
    for (const JsonValue& row : rows) {
        isSound = isSound && std::ranges::all_of(row.utf8(), [&](char mark) { return painter.add(mark, 1); });
    }
    if (!isSound || !painter.paintOnto(edits)) {
        json["rows"].reject(QObject::tr("rows of equal length, made of #, - and ."));
    }
}

void readRuns(const JsonValue& json, HandEdits& edits) {
    const std::vector<JsonValue> parts = json.elements();
    if (parts.size() != 5) {
        json.reject(QObject::tr("x, y, width, height and runs"));
    }
    // A few bytes must not ask for a bitmap of any size.
    MarkPainter painter({parts[0].integer(-limits::overhang, limits::imageSide),
                         parts[1].integer(-limits::overhang, limits::imageSide),
                         parts[2].integer(1, limits::imageSide), parts[3].integer(1, HandEdits::patchSide)});
    bool isSound = true;
    std::int64_t count = 0;
    for (const char character : parts[4].utf8()) {
        if (character >= '0' && character <= '9') {
            count = std::min(count * 10 + (character - '0'), limits::imagePixels);
        } else {
            isSound = isSound && painter.add(character, std::max<std::int64_t>(std::exchange(count, 0), 1));
        }
    }
    if (!isSound || count != 0 || !painter.paintOnto(edits)) {
        parts[4].reject(QObject::tr("counts of #, - and . that fill the rectangle"));
    }
}

} // namespace

Json editsJson(const HandEdits& edits, int version) {
    assert(version > 1 || edits.ground() == HandEdits::Ground::Generated);
    const QString ground = keywordOf(groundKeywords, edits.ground());
    if (!edits.hasPixels()) {
        return ground;
    }
    std::vector<EditsBlock> blocks;
    edits.forEachPatch([&](const Stencil& added, const Stencil& erased) {
        EditsBlock block = blockOf(added, erased);
        if (version > 1 && !blocks.empty() && continues(blocks.back(), block)) {
            blocks.back().rect |= block.rect;
            blocks.back().marks += block.marks;
        } else {
            blocks.push_back(std::move(block));
        }
    });
    Json json = ground.isEmpty() ? Json::array() : Json::array({ground});
    for (const EditsBlock& block : blocks) {
        json.push_back(version > 1 && block.marks.size() > mostPixelsAsRows ? runsJson(block)
                                                                            : rowsJson(block));
    }
    return json;
}

HandEdits readEdits(const JsonValue& json) {
    const std::vector<JsonValue> parts = json.isText() ? std::vector{json} : json.elements();
    const bool hasGround = !parts.empty() && parts.front().isText();
    HandEdits edits(hasGround ? readKeyword(parts.front(), groundKeywords) : HandEdits::Ground::Generated);
    for (const JsonValue& block : std::span(parts).subspan(hasGround ? 1 : 0)) {
        if (block.isArray()) {
            readRuns(block, edits);
        } else {
            readRows(block, edits);
        }
    }
    return edits;
}

} // namespace hitmask::app
