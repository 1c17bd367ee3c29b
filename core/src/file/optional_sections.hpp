// The sections that older readers skip. Each is about the MASK, SHET or TMAP section before it.
#pragma once

#include "file/byte_reader.hpp"
#include "file/file.hpp"

namespace hm {

class OptionalSections {
public:
    /// With no file it only checks.
    OptionalSections(hm_file* file, const FileMasks& masks) : file_(file), masks_(masks) {}

    void after_masks(uint32_t layer_count);
    void after_sheet(uint32_t frame_count);
    void after_map();
    /// Skips a section that is not one of these.
    void parse(uint32_t tag, ByteReader in);

private:
    void begin_subject(uint32_t tag);
    void require_order(uint32_t subject, uint64_t rank);

    // In level_reader.cpp.
    void parse_roles(ByteReader& in);
    void parse_properties(ByteReader& in);
    void parse_property(ByteReader& in, PropertyRange* owner);
    void parse_place(ByteReader& in);
    void parse_sides(ByteReader& in);
    void parse_piles(ByteReader& in);
    void parse_origin(ByteReader& in, FileOrigin* origin);

    // In character_reader.cpp.
    FrameLayer read_frame_layer(ByteReader& in) const;
    void parse_whole_masks(ByteReader& in);
    void parse_shapes(ByteReader& in);
    void parse_points(ByteReader& in);

    hm_file* file_;
    const FileMasks& masks_;
    uint32_t layer_count_ = 0;
    uint32_t subject_ = 0; ///< The tag of the section that the next ones are about.
    uint64_t rank_ = 0;    ///< Of the latest section about it. Ranks rise, so none comes twice.
    uint32_t latest_frame_count_ = 0;
    uint64_t total_frame_count_ = 0;
    List<uint64_t> first_frames_; ///< Of each sheet, counted through the file. Empty while checking.
};

} // namespace hm
