// What a writer has been given so far, held as the records that the file will have.
#pragma once

#include "file/format.hpp"
#include "map/map.hpp"

#include <hitmask/file.h>

#include <cmath>

namespace hm {

class ByteWriter {
public:
    std::span<const uint8_t> bytes() const { return bytes_; }

    void append(std::span<const uint8_t> more) { bytes_.insert(bytes_.end(), more.begin(), more.end()); }
    /// Room for so many more bytes, all 0.
    uint8_t* extend(size_t size) {
        bytes_.resize(bytes_.size() + size);
        return bytes_.data() + (bytes_.size() - size);
    }
    void number(uint64_t value, size_t size = 4) {
        require(value <= UINT32_MAX, HM_ERROR_TOO_LARGE);
        for (size_t index = 0; index < size; ++index) {
            bytes_.push_back(static_cast<uint8_t>(value >> 8 * index));
        }
    }
    void signed_numbers(std::initializer_list<int32_t> values) {
        for (const int32_t value : values) {
            number(static_cast<uint32_t>(value));
        }
    }
    void rect(hm_rect value) { signed_numbers({value.x, value.y, value.width, value.height}); }
    void real(float value) {
        require(std::isfinite(value));
        number(std::bit_cast<uint32_t>(value));
    }
    void text(const char* value) {
        require(value != nullptr);
        const size_t size = std::strlen(value);
        number(size);
        append({reinterpret_cast<const uint8_t*>(value), size});
    }
    void section(uint32_t tag, const ByteWriter& content) {
        number(tag);
        number(content.bytes_.size());
        append(content.bytes_);
    }

private:
    List<uint8_t> bytes_;
};

/// Records that the file holds after their count.
struct RecordList {
    uint32_t count = 0;
    ByteWriter records;

    void add(const ByteWriter& record) {
        records.append(record.bytes());
        ++count;
    }
    void write_to(ByteWriter& out) const {
        out.number(count);
        out.append(records.bytes());
    }
};

/// The distinct masks, in the order of their first use.
class MaskTable {
public:
    size_t size() const { return bitmaps_.size(); }

    uint32_t intern(const hm_bitmap& bitmap) {
        const uint64_t hash = hm_bitmap_hash(&bitmap);
        for (auto [match, end] = indices_.equal_range(hash); match != end; ++match) {
            if (hm_bitmap_equal(bitmaps_[match->second].get(), &bitmap)) {
                return match->second;
            }
        }
        const auto index = static_cast<uint32_t>(size());
        bitmaps_.push_back(copy_bitmap(bitmap));
        indices_.emplace(hash, index);
        return index;
    }

    void truncate(size_t kept) {
        std::erase_if(indices_, [&](const auto& entry) { return entry.second >= kept; });
        bitmaps_.resize(kept);
    }

    void write_to(ByteWriter& out) const {
        out.number(size());
        for (const BitmapPointer& bitmap : bitmaps_) {
            out.signed_numbers({bitmap->width, bitmap->height});
        }
        for (const BitmapPointer& bitmap : bitmaps_) {
            const size_t row_size = mask_row_size(bitmap->width);
            hm_bitmap_to_bits(bitmap.get(), out.extend(row_size * static_cast<size_t>(bitmap->height)),
                              row_size);
        }
    }

private:
    List<BitmapPointer> bitmaps_;
    HashIndex indices_;
};

struct SheetRecords {
    ByteWriter name;
    RecordList frames{};
    RecordList animations{};
    RecordList properties{};
    RecordList whole_masks{};
    RecordList shapes{};
    RecordList points{};
    std::optional<FrameLayer> latest_whole_mask{};
    FrameLayer latest_shape{};
};

struct MapLayerRecords {
    hm_point cell_size{};
    hm_sides sides{};
    std::optional<ByteWriter> piles; ///< Empty if they were given, and no cell shows any.
};

struct MapRecords {
    ByteWriter content;
    hm_point place{};
    List<MapLayerRecords> layers;
};

} // namespace hm

struct hm_writer : hm::Allocated {
    hm::RecordList layers;
    hm::List<uint32_t> roles; ///< Layer by layer. A layer that failed may leave one too many.
    bool layers_in_use = false;
    hm::MaskTable masks;
    hm::List<hm::SheetRecords> sheets;
    hm::List<hm::MapRecords> maps;
    hm::ByteWriter file;
};

namespace hm {

/// The latest sheet, which must have a frame.
inline SheetRecords& sheet_with_frames(hm_writer& writer) {
    require(!writer.sheets.empty() && writer.sheets.back().frames.count > 0);
    return writer.sheets.back();
}

/// Runs a step that adds one record as its last act. If it fails, the masks that it brought go too.
template <class Step>
hm_status write_step(hm_writer* writer, Step step) {
    if (!writer) {
        return HM_ERROR_INVALID_ARGUMENT;
    }
    const size_t mask_count = writer->masks.size();
    const hm_status status = guard([&] { step(ByteWriter()); });
    if (status != HM_OK) {
        writer->masks.truncate(mask_count);
    }
    return status;
}

// The sections that follow MASK and a TMAP. One that would say nothing is left out.
void write_roles(ByteWriter& file, const hm_writer& writer);
void write_level(ByteWriter& file, const MapRecords& map);

} // namespace hm
