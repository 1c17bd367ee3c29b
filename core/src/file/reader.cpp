// Turns bytes into an hm_file. One parser runs twice: first to check everything, allocating nothing, then to
// build. Whatever it builds is paid for by bytes of the file, so memory stays in proportion to the file's
// size.
#include "file/file.hpp"
#include "file/format.hpp"
#include "file/optional_sections.hpp"

namespace hm {
namespace {

class FileParser {
public:
    /// With no file it only checks.
    explicit FileParser(hm_file* file) : file_(file) {}

    void parse(ByteReader sections) {
        int known_sections = 0;
        while (!sections.at_end()) {
            const uint32_t tag = sections.number();
            ByteReader section(sections.take(sections.number()));
            if (tag != layers_tag && tag != masks_tag && tag != sheet_tag && tag != map_tag) {
                optional_.parse(tag, section);
                continue;
            }
            require_intact((tag == layers_tag) == (known_sections == 0) &&
                           (tag == masks_tag) == (known_sections == 1));
            known_sections = std::min(known_sections + 1, 2);
            switch (tag) {
            case layers_tag: parse_layers(section); break;
            case masks_tag: parse_masks(section); break;
            case sheet_tag: parse_sheet(section); break;
            default: parse_map(section); break;
            }
            require_intact(section.at_end());
        }
        require_intact(known_sections == 2);
    }

private:
    void parse_layers(ByteReader& in) {
        layer_count_ = in.number();
        for (uint32_t layer = 0; layer < layer_count_; ++layer) {
            const std::string_view name = in.text();
            const uint32_t color = in.number();
            if (file_) {
                file_->layers.add(name).color = color;
            }
        }
    }

    void parse_masks(ByteReader& in) {
        const uint32_t count = in.number();
        masks_.sizes = in.take(uint64_t{count} * 8);
        ByteReader bits = in;
        uint64_t memory_size = 0;
        for (uint32_t index = 0; index < count; ++index) {
            const auto [width, height] = masks_.size_of(index);
            require_intact(width >= 0 && height >= 0);
            require_size(width, height);
            const size_t row_size = mask_row_size(width);
            const auto rows = in.take(row_size * static_cast<uint64_t>(height));
            for (size_t end = row_size; width % 8 != 0 && end <= rows.size(); end += row_size) {
                require_intact(rows[end - 1] >> width % 8 == 0);
            }
            memory_size += mask_byte_size(width, height);
        }
        if (file_) {
            build_masks(bits, count, memory_size);
        }
        optional_.after_masks(layer_count_);
    }

    void build_masks(ByteReader bits, uint32_t count, uint64_t memory_size) {
        file_->mask_memory = share(allocate_masks(memory_size));
        auto* next = reinterpret_cast<std::byte*>(file_->mask_memory.get());
        masks_.built.reserve(count);
        for (uint32_t index = 0; index < count; ++index) {
            const auto [width, height] = masks_.size_of(index);
            const size_t row_size = mask_row_size(width);
            const uint8_t* rows = bits.take(row_size * static_cast<uint64_t>(height)).data();
            masks_.built.push_back(build_mask(*bitmap_from_bits(rows, width, height, row_size), next));
            next += masks_.built.back()->byte_size;
        }
    }

    void parse_sheet(ByteReader& in) {
        const std::string_view name = in.text();
        FileSheet* sheet = file_ ? &file_->sheets.add(name) : nullptr;
        const uint32_t frame_count = in.number();
        for (uint32_t frame = 0; frame < frame_count; ++frame) {
            parse_frame(in, sheet);
        }
        for (uint32_t left = in.number(); left > 0; --left) {
            parse_animation(in, sheet, frame_count);
        }
        optional_.after_sheet(frame_count);
    }

    void parse_frame(ByteReader& in, FileSheet* sheet) {
        const std::string_view name = in.text();
        const hm_vector pivot{in.real(), in.real()};
        const uint32_t duration = in.number();
        if (sheet) {
            FileFrame& frame = sheet->frames.add(name);
            frame.pivot = pivot;
            frame.duration = duration;
        }
        Place frame_size;
        for (uint32_t layer = 0; layer < layer_count_; ++layer) {
            const uint32_t mask = in.number();
            const Place size = Place::of(masks_.size_of(mask));
            require_intact(layer == 0 || size == frame_size);
            frame_size = size;
            if (sheet) {
                sheet->masks.push_back(masks_.built[mask]);
            }
        }
    }

    static void parse_animation(ByteReader& in, FileSheet* sheet, uint32_t frame_count) {
        const std::string_view name = in.text();
        FileAnimation* animation = sheet ? &sheet->animations.add(name) : nullptr;
        const uint32_t flags = in.number();
        for (uint32_t left = in.number(); left > 0; --left) {
            const hm_animation_step step{in.number(), in.number()};
            require_intact(step.frame < frame_count);
            if (animation) {
                animation->steps.push_back(step);
            }
        }
        if (animation) {
            animation->view.loops = (flags & animation_loops) != 0;
        }
    }

    void parse_map(ByteReader& in) {
        const std::string_view name = in.text();
        FileMap* map = file_ ? &file_->maps.add(name) : nullptr;
        for (uint32_t layer = 0; layer < layer_count_; ++layer) {
            const hm_map_layout layout{in.signed_number(), in.signed_number(), in.rect(), in.rect()};
            require_intact(layout);
            const std::shared_ptr<Cells> cells = map ? make_shared_object<Cells>(layout) : nullptr;
            parse_cells(in, layout, cells.get());
            if (map) {
                map->layers.emplace_back(cells);
            }
        }
        optional_.after_map();
    }

    void parse_cells(ByteReader& in, const hm_map_layout& layout, Cells* cells) {
        const uint32_t tile_count = in.number();
        for (uint32_t tile = 0; tile < tile_count; ++tile) {
            const uint32_t mask = in.number();
            require_intact(Place::of(masks_.size_of(mask)) == Place{layout.cell_width, layout.cell_height});
            if (cells) {
                cells->palette.append({file_->mask_memory, masks_.built[mask]});
            }
        }
        const size_t entry_size = cell_entry_size(tile_count);
        for (int64_t row = 0; row < layout.grid.height && layout.grid.width > 0; ++row) {
            const uint8_t* entry = in.take(entry_size * static_cast<uint64_t>(layout.grid.width)).data();
            for (int64_t column = 0; column < layout.grid.width; ++column, entry += entry_size) {
                const auto slot = static_cast<uint32_t>(load_little_endian(entry, entry_size));
                require_intact(slot <= tile_count);
                if (cells && cells->palette[slot].count > 0) {
                    cells->put({column, row}, slot);
                }
            }
        }
    }

    hm_file* file_;
    uint32_t layer_count_ = 0;
    FileMasks masks_;
    OptionalSections optional_{file_, masks_};
};

/// Once nothing moves any more.
void index_file(hm_file& file) {
    file.layers.index_names();
    file.sheets.index_names();
    file.maps.index_names();
    file.properties.index_texts();
    for (FileSheet& sheet : file.sheets.items()) {
        sheet.frames.index_names();
        sheet.animations.index_names();
        for (FileAnimation& animation : sheet.animations.items()) {
            animation.view = {animation.name.c_str(), animation.steps.data(),
                              static_cast<uint32_t>(animation.steps.size()), animation.view.loops};
        }
    }
}

} // namespace

void require_signature(std::span<const uint8_t> bytes) {
    require(bytes.size() >= sizeof file_signature &&
                std::equal(std::begin(file_signature), std::end(file_signature), bytes.begin()),
            HM_ERROR_NOT_A_MASK_FILE);
}

std::unique_ptr<hm_file> load_file(std::span<const uint8_t> bytes) {
    require_signature(bytes);
    require_intact(bytes.size() >= file_header_size + 4);
    const auto checked = bytes.first(bytes.size() - 4);
    require_intact(checksum(checked) == ByteReader(bytes.last(4)).number());
    const uint32_t version = hm_file_format_version(bytes.data(), bytes.size());
    require_intact(version > 0);
    require(version <= HM_FORMAT_VERSION, HM_ERROR_NEWER_VERSION);

    const ByteReader sections(checked.subspan(file_header_size));
    FileParser(nullptr).parse(sections);
    auto file = std::make_unique<hm_file>();
    FileParser(file.get()).parse(sections);
    index_file(*file);
    return file;
}

} // namespace hm

uint32_t hm_file_format_version(const void* bytes, size_t size) {
    if (!bytes || size < hm::file_header_size ||
        std::memcmp(bytes, hm::file_signature, sizeof hm::file_signature) != 0) {
        return 0;
    }
    return static_cast<uint32_t>(
        hm::load_little_endian(static_cast<const uint8_t*>(bytes) + sizeof hm::file_signature, 4));
}
