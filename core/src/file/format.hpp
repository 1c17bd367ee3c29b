// What the reader and the writer of .hitmask files agree on. The manual's mask-format.md is the
// specification.
#pragma once

#include <hitmask/character.h>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>

namespace hm {

inline constexpr uint8_t file_signature[] = {0x89, 'H', 'M', 'A', 'S', 'K', '\r', '\n'};
inline constexpr size_t file_header_size = sizeof file_signature + 4;

constexpr uint32_t section_tag(const char (&name)[5]) {
    return static_cast<uint32_t>(name[0] | name[1] << 8 | name[2] << 16 | name[3] << 24);
}

inline constexpr uint32_t layers_tag = section_tag("LAYR");
inline constexpr uint32_t masks_tag = section_tag("MASK");
inline constexpr uint32_t sheet_tag = section_tag("SHET");
inline constexpr uint32_t map_tag = section_tag("TMAP");
inline constexpr uint32_t roles_tag = section_tag("ROLE");
inline constexpr uint32_t properties_tag = section_tag("PROP");
inline constexpr uint32_t whole_masks_tag = section_tag("WHOL");
inline constexpr uint32_t shapes_tag = section_tag("SHAP");
inline constexpr uint32_t points_tag = section_tag("PNTS");
inline constexpr uint32_t place_tag = section_tag("PLAC");
inline constexpr uint32_t sides_tag = section_tag("SIDE");
inline constexpr uint32_t piles_tag = section_tag("PILE");

inline constexpr uint32_t animation_loops = 1;

constexpr size_t mask_row_size(int32_t width) {
    return (static_cast<size_t>(width) + 7) / 8;
}

/// The bytes of each cell in a map with so many tiles.
constexpr size_t cell_entry_size(size_t tile_count) {
    return tile_count <= UINT8_MAX ? 1 : tile_count <= UINT16_MAX ? 2 : 4;
}

/// Whose a whole mask or a shape is. Their records are sorted by it.
struct FrameLayer {
    uint32_t frame = 0;
    uint32_t layer = 0;

    bool operator==(const FrameLayer&) const = default;
    std::strong_ordering operator<=>(const FrameLayer& other) const {
        return frame != other.frame ? frame <=> other.frame : layer <=> other.layer;
    }
};

constexpr bool is_near_frame(hm_point offset) {
    return offset.x >= -HM_MAX_SIDE && offset.x <= HM_MAX_SIDE && offset.y >= -HM_MAX_SIDE &&
           offset.y <= HM_MAX_SIDE;
}

constexpr bool is_valid_shape(uint32_t kind, hm_rect bounds) {
    return bounds.width > 0 && bounds.height > 0 &&
           (kind != HM_SHAPE_CIRCLE || bounds.width == bounds.height);
}

/// CRC-32, as in zlib and PNG.
uint32_t checksum(std::span<const uint8_t> bytes);

} // namespace hm
