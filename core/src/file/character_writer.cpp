// Writes what more there is to say of a frame: whole masks, shapes and points.
#include "file/writer.hpp"
#include "sized.hpp"

namespace hm {
namespace {

FrameLayer write_owner(ByteWriter& record, hm_writer& writer, uint32_t layer) {
    const FrameLayer owner{sheet_with_frames(writer).frames.count - 1, layer};
    require(layer < writer.layers.count);
    record.number(owner.frame);
    record.number(owner.layer);
    return owner;
}

} // namespace
} // namespace hm

using namespace hm;

hm_status hm_writer_set_whole_mask(hm_writer* writer, uint32_t layer, const hm_bitmap* bitmap,
                                   hm_point offset) {
    return write_step(writer, [&](ByteWriter record) {
        const FrameLayer owner = write_owner(record, *writer, layer);
        SheetRecords& sheet = writer->sheets.back();
        require(is_near_frame(offset) && sheet.latest_whole_mask < owner);
        record.number(writer->masks.intern(or_empty(bitmap)));
        record.signed_numbers({offset.x, offset.y});
        sheet.whole_masks.add(record);
        sheet.latest_whole_mask = owner;
    });
}

hm_status hm_writer_add_shape(hm_writer* writer, uint32_t layer, const hm_shape* shape) {
    return write_step(writer, [&](ByteWriter record) {
        const FrameLayer owner = write_owner(record, *writer, layer);
        SheetRecords& sheet = writer->sheets.back();
        require(shape && sheet.latest_shape <= owner);
        const hm_shape given = read_sized(shape);
        require(given.kind <= HM_SHAPE_CAPSULE && is_valid_shape(given.kind, given.bounds));
        record.number(given.kind);
        record.text(given.name);
        record.rect(given.bounds);
        sheet.shapes.add(record);
        sheet.latest_shape = owner;
    });
}

hm_status hm_writer_add_point(hm_writer* writer, const char* name, hm_vector at) {
    return write_step(writer, [&](ByteWriter record) {
        SheetRecords& sheet = sheet_with_frames(*writer);
        record.number(sheet.frames.count - 1);
        record.text(name);
        record.real(at.x);
        record.real(at.y);
        sheet.points.add(record);
    });
}
