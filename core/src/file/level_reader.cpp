// The sections that say what a level means: roles, properties, places, sides and what lies where.
#include "file/format.hpp"
#include "file/optional_sections.hpp"

namespace hm {
namespace {

hm_side read_side(ByteReader& in) {
    const uint32_t side = in.number(1);
    require_intact(side <= HM_SIDE_WRAP);
    return static_cast<hm_side>(side);
}

void parse_pile_cells(ByteReader& in, const hm_rect& grid, uint32_t pile_count, FilePiles* piles) {
    const size_t entry_size = cell_entry_size(pile_count);
    const auto cell_count = static_cast<size_t>(int64_t{grid.width} * grid.height);
    const uint8_t* entry = in.take(uint64_t{entry_size} * cell_count).data();
    if (piles) {
        piles->cells.reserve(cell_count);
    }
    for (size_t cell = 0; cell < cell_count; ++cell, entry += entry_size) {
        const auto pile = static_cast<uint32_t>(load_little_endian(entry, entry_size));
        require_intact(pile <= pile_count);
        if (piles) {
            piles->cells.push_back(pile);
        }
    }
}

} // namespace

void OptionalSections::parse_roles(ByteReader& in) {
    require_order(masks_tag, 1);
    for (uint32_t layer = 0; layer < layer_count_; ++layer) {
        const uint32_t role = in.number();
        if (file_) {
            file_->layers.items()[layer].role = role;
        }
    }
}

void OptionalSections::parse_properties(ByteReader& in) {
    require_order(sheet_tag, 1);
    uint32_t previous = 0;
    for (uint32_t left = in.number(); left > 0; --left) {
        const uint32_t frame = in.number();
        require_intact(frame >= previous && frame < latest_frame_count_);
        previous = frame;
        parse_property(in, file_ ? &file_->sheets.items().back().frames.items()[frame].properties : nullptr);
    }
}

void OptionalSections::parse_property(ByteReader& in, PropertyRange* owner) {
    const std::string_view name = in.text();
    const std::string_view text = in.text();
    if (owner) {
        file_->properties.add(*owner, name, text);
    }
}

void OptionalSections::parse_place(ByteReader& in) {
    require_order(map_tag, 1);
    const hm_point place{in.signed_number(), in.signed_number()};
    if (file_) {
        file_->maps.items().back().place = place;
    }
}

void OptionalSections::parse_sides(ByteReader& in) {
    require_order(map_tag, 2);
    for (uint32_t layer = 0; layer < layer_count_; ++layer) {
        const hm_sides sides{read_side(in), read_side(in), read_side(in), read_side(in)};
        if (file_) {
            file_->maps.items().back().layers[layer].set_sides(sides);
        }
    }
}

void OptionalSections::parse_piles(ByteReader& in) {
    const uint32_t layer = in.number();
    require_intact(layer < layer_count_);
    require_order(map_tag, uint64_t{3} + layer);
    const hm_map_layout layout{in.signed_number(), in.signed_number(), in.rect(), {}};
    require_intact(layout);
    FilePiles* piles = nullptr;
    if (file_) {
        List<FilePiles>& layers = file_->maps.items().back().piles;
        layers.resize(size_t{layer} + 1);
        piles = &layers.back();
        piles->layout = layout;
    }
    const uint32_t origin_count = in.number();
    for (uint32_t origin = 0; origin < origin_count; ++origin) {
        parse_origin(in, piles ? &piles->origins.emplace_back() : nullptr);
    }
    const uint32_t pile_count = in.number();
    for (uint32_t earlier = 0; earlier < pile_count; ++earlier) {
        const uint32_t below = in.number();
        const uint32_t mask = in.number();
        const uint32_t origin = in.number();
        require_intact(below <= earlier && origin < origin_count &&
                       Place::of(masks_.size_of(mask)) == Place{layout.cell_width, layout.cell_height});
        if (piles) {
            piles->piles.push_back({masks_.built[mask], below, origin});
        }
    }
    parse_pile_cells(in, layout.grid, pile_count, piles);
}

// A frame is counted through all the sheets, so that one total checks it and nothing need be allocated.
void OptionalSections::parse_origin(ByteReader& in, FileOrigin* origin) {
    const uint32_t frame = in.number();
    require_intact(frame == HM_NO_INDEX || frame < total_frame_count_);
    if (origin && frame != HM_NO_INDEX) {
        const auto first = std::upper_bound(first_frames_.begin(), first_frames_.end(), frame) - 1;
        origin->sheet = static_cast<uint32_t>(first - first_frames_.begin());
        origin->frame = static_cast<uint32_t>(frame - *first);
    }
    for (uint32_t left = in.number(); left > 0; --left) {
        parse_property(in, origin ? &origin->properties : nullptr);
    }
}

} // namespace hm
