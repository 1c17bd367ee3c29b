#include "formats/project/edits_text.hpp"

#include <algorithm>

namespace hitmask::app {
namespace {

constexpr char addedMark = '#';
constexpr char erasedMark = '-';
constexpr char untouchedMark = '.';

} // namespace

std::vector<EditsBlock> editsAsText(const HandEdits& edits) {
    std::vector<EditsBlock> blocks;
    edits.forEachPatch([&](const Stencil& added, const Stencil& erased) {
        const QRect area = added.trimmed().rect() | erased.trimmed().rect();
        EditsBlock block{area.topLeft(), {}};
        for (int y = area.top(); y <= area.bottom(); ++y) {
            QString row;
            for (int x = area.left(); x <= area.right(); ++x) {
                row += added.contains({x, y})    ? addedMark
                       : erased.contains({x, y}) ? erasedMark
                                                 : untouchedMark;
            }
            block.rows.append(row);
        }
        blocks.push_back(std::move(block));
    });
    return blocks;
}

bool paintEditsText(HandEdits& edits, const EditsBlock& block) {
    const QSize size(static_cast<int>(block.rows.value(0).size()), static_cast<int>(block.rows.size()));
    if (std::ranges::any_of(block.rows, [&](const QString& row) { return row.size() != size.width(); })) {
        return false;
    }
    Stencil added{emptyBitmap(size), block.origin};
    Stencil erased = added;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QChar mark = block.rows[y][x];
            if (mark == addedMark || mark == erasedMark) {
                (mark == addedMark ? added : erased).bitmap.set(x, y, true);
            } else if (mark != untouchedMark) {
                return false;
            }
        }
    }
    edits.paint(added, Ink::Add);
    edits.paint(erased, Ink::Erase);
    return true;
}

} // namespace hitmask::app
