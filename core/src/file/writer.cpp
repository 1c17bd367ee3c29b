// Builds the bytes of a .hitmask file.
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
    RecordList frames;
    RecordList animations;
};

/// Writes only the part of the grid that has solid pixels, and numbers the tiles as they first appear there,
/// so the bytes do not depend on how the map came to be.
static void write_cells(ByteWriter& out, const Cells& cells, MaskTable& masks) {
    List<uint32_t> tile_of_slot(cells.palette.size());
    RecordList tiles;
    Box used;
    for (int64_t row = 0; row < cells.layout.grid.height; ++row) {
        for (int64_t column = 0; column < cells.layout.grid.width; ++column) {
            const uint32_t slot = cells.slots[cells.index_of({column, row})];
            if (slot != 0 && tile_of_slot[slot] == 0) {
                tiles.records.number(masks.intern(*mask_to_bitmap(cells.palette[slot])));
                tile_of_slot[slot] = ++tiles.count;
            }
            used = slot != 0 ? used | Box::at({column, row}, 1, 1) : used;
        }
    }
    out.signed_numbers({cells.layout.cell_width, cells.layout.cell_height});
    out.rect(used.empty() ? hm_rect{} : (used + Box::of(cells.layout.grid).corner()).rect());
    out.rect(cells.layout.extent);
    tiles.write_to(out);
    const size_t entry_size = cell_entry_size(tiles.count);
    for (int64_t row = used.top; row < used.bottom; ++row) {
        for (int64_t column = used.left; column < used.right; ++column) {
            out.number(tile_of_slot[cells.slots[cells.index_of({column, row})]], entry_size);
        }
    }
}

} // namespace hm

using namespace hm;

struct hm_writer : hm::Allocated {
    RecordList layers;
    bool layers_in_use = false;
    MaskTable masks;
    hm::List<SheetRecords> sheets;
    hm::List<ByteWriter> maps;
    ByteWriter file;
};

namespace {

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

} // namespace

hm_status hm_writer_create(hm_writer** out) {
    return produce(out, [] { return std::make_unique<hm_writer>(); });
}

void hm_writer_free(hm_writer* writer) {
    delete writer;
}

hm_status hm_writer_add_layer(hm_writer* writer, const char* name, uint32_t color) {
    return write_step(writer, [&](ByteWriter record) {
        require(!writer->layers_in_use);
        record.text(name);
        record.number(color & 0xFFFFFF);
        writer->layers.add(record);
    });
}

hm_status hm_writer_add_sheet(hm_writer* writer, const char* name) {
    return write_step(writer, [&](ByteWriter record) {
        record.text(name);
        writer->sheets.push_back({std::move(record), {}, {}});
    });
}

hm_status hm_writer_add_frame(hm_writer* writer, const char* name, const hm_bitmap* const* layers,
                              size_t layer_count, hm_vector pivot, uint32_t duration) {
    return write_step(writer, [&](ByteWriter record) {
        require(!writer->sheets.empty() && layer_count == writer->layers.count &&
                (layers || layer_count == 0));
        record.text(name);
        record.real(pivot.x);
        record.real(pivot.y);
        record.number(duration);
        for (size_t layer = 0; layer < layer_count; ++layer) {
            require(or_empty(layers[layer]).box() == or_empty(layers[0]).box());
            record.number(writer->masks.intern(or_empty(layers[layer])));
        }
        writer->sheets.back().frames.add(record);
        writer->layers_in_use = true;
    });
}

hm_status hm_writer_add_animation(hm_writer* writer, const hm_animation* animation) {
    return write_step(writer, [&](ByteWriter record) {
        require(!writer->sheets.empty() && animation && (animation->steps || animation->step_count == 0));
        record.text(animation->name);
        record.number(animation->loops ? animation_loops : 0);
        record.number(animation->step_count);
        for (const hm_animation_step& step : std::span(animation->steps, animation->step_count)) {
            require(step.frame < writer->sheets.back().frames.count);
            record.number(step.frame);
            record.number(step.duration);
        }
        writer->sheets.back().animations.add(record);
    });
}

hm_status hm_writer_add_map(hm_writer* writer, const char* name, const hm_map* const* layers,
                            size_t layer_count) {
    return write_step(writer, [&](ByteWriter record) {
        require(layer_count == writer->layers.count && (layers || layer_count == 0));
        record.text(name);
        for (const hm_map* layer : std::span(layers, layer_count)) {
            require(layer != nullptr);
            write_cells(record, *layer->cells, writer->masks);
        }
        writer->maps.push_back(std::move(record));
        writer->layers_in_use = true;
    });
}

hm_status hm_writer_bytes(hm_writer* writer, const uint8_t** out, size_t* size) {
    store<const uint8_t*>(out, nullptr);
    store<size_t>(size, 0);
    return write_step(writer, [&](ByteWriter file) {
        require(out && size);
        file.append(file_signature);
        file.number(HM_FORMAT_VERSION);
        ByteWriter layers;
        writer->layers.write_to(layers);
        file.section(layers_tag, layers);
        ByteWriter masks;
        writer->masks.write_to(masks);
        file.section(masks_tag, masks);
        for (const SheetRecords& sheet : writer->sheets) {
            ByteWriter content = sheet.name;
            sheet.frames.write_to(content);
            sheet.animations.write_to(content);
            file.section(sheet_tag, content);
        }
        for (const ByteWriter& map : writer->maps) {
            file.section(map_tag, map);
        }
        file.number(checksum(file.bytes()));
        writer->file = std::move(file);
        *out = writer->file.bytes().data();
        *size = writer->file.bytes().size();
    });
}
