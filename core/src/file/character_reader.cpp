// The sections that say more of a sheet's frames: whole masks, shapes and points.
#include "file/format.hpp"
#include "file/optional_sections.hpp"

namespace hm {

FrameLayer OptionalSections::read_frame_layer(ByteReader& in) const {
    const FrameLayer owner{in.number(), in.number()};
    require_intact(owner.frame < latest_frame_count_ && owner.layer < layer_count_);
    return owner;
}

void OptionalSections::parse_whole_masks(ByteReader& in) {
    require_order(sheet_tag, 2);
    std::optional<FrameLayer> previous;
    for (uint32_t left = in.number(); left > 0; --left) {
        const FrameLayer owner = read_frame_layer(in);
        const uint32_t mask = in.number();
        const hm_point offset{in.signed_number(), in.signed_number()};
        require_intact(previous < owner && mask < masks_.count() && is_near_frame(offset));
        previous = owner;
        if (file_) {
            FileSheet& sheet = file_->sheets.items().back();
            sheet.whole_masks.resize(sheet.masks.size());
            sheet.whole_masks[size_t{owner.frame} * layer_count_ + owner.layer] = {masks_.built[mask],
                                                                                   offset};
        }
    }
}

void OptionalSections::parse_shapes(ByteReader& in) {
    require_order(sheet_tag, 3);
    FrameLayer previous;
    for (uint32_t left = in.number(); left > 0; --left) {
        const FrameLayer owner = read_frame_layer(in);
        const uint32_t kind = in.number();
        const std::string_view name = in.text();
        const hm_rect bounds = in.rect();
        require_intact(previous <= owner && is_valid_shape(kind, bounds));
        previous = owner;
        if (file_) {
            file_->sheets.items().back().shapes.push_back({owner, kind, Text(name), bounds});
        }
    }
}

void OptionalSections::parse_points(ByteReader& in) {
    require_order(sheet_tag, 4);
    uint32_t previous = 0;
    for (uint32_t left = in.number(); left > 0; --left) {
        const uint32_t frame = in.number();
        const std::string_view name = in.text();
        const hm_vector at{in.real(), in.real()};
        require_intact(frame >= previous && frame < latest_frame_count_);
        previous = frame;
        if (file_) {
            file_->sheets.items().back().points.push_back({frame, Text(name), at});
        }
    }
}

} // namespace hm
