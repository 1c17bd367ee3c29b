#include "file/optional_sections.hpp"

#include "file/format.hpp"

namespace hm {

void OptionalSections::after_masks(uint32_t layer_count) {
    layer_count_ = layer_count;
    begin_subject(masks_tag);
}

void OptionalSections::after_sheet(uint32_t frame_count) {
    if (file_) {
        first_frames_.push_back(total_frame_count_);
    }
    latest_frame_count_ = frame_count;
    total_frame_count_ += frame_count;
    begin_subject(sheet_tag);
}

void OptionalSections::after_map() {
    begin_subject(map_tag);
}

void OptionalSections::parse(uint32_t tag, ByteReader in) {
    switch (tag) {
    case roles_tag: parse_roles(in); break;
    case properties_tag: parse_properties(in); break;
    case whole_masks_tag: parse_whole_masks(in); break;
    case shapes_tag: parse_shapes(in); break;
    case points_tag: parse_points(in); break;
    case place_tag: parse_place(in); break;
    case sides_tag: parse_sides(in); break;
    case piles_tag: parse_piles(in); break;
    default: return;
    }
    require_intact(in.at_end());
}

void OptionalSections::begin_subject(uint32_t tag) {
    subject_ = tag;
    rank_ = 0;
}

void OptionalSections::require_order(uint32_t subject, uint64_t rank) {
    require_intact(subject == subject_ && rank > rank_);
    rank_ = rank;
}

} // namespace hm
