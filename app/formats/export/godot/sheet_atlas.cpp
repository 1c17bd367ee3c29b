#include "formats/export/godot/sheet_atlas.hpp"

#include <set>

namespace hitmask::app {

QRect SheetAtlas::placeOf(int frame) const {
    const QRect rect = sheet->frameRect(frame);
    return frameGrid ? QRect(frameGrid->cornerOf(frame), rect.size()) : rect;
}

void SheetAtlas::writeRecord() const {
    GodotValue record = GodotValue::table();
    if (isOurs) {
        record.add("added", GodotValue::flag(true));
    }
    if (frameGrid) {
        record.add("columns", GodotValue::number(frameGrid->columns()));
    }
    if (!copyPath.isEmpty()) {
        record.add("copy", GodotValue::flag(true));
    }
    record.add("sheet", GodotValue::text(sheet->name));
    const std::set<int> sorted(writing.begin(), writing.end());
    record.add("written", GodotValue::call("PackedInt32Array", {sorted.begin(), sorted.end()}));
    atlas.section().set(godotRecordKey, record);
}

} // namespace hitmask::app
