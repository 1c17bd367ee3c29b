// Builds the bytes of a .hitmask file.
#include "file/writer.hpp"

namespace hm {
namespace {

/// Writes only the part of the grid that has solid pixels, and numbers the tiles as they first appear there,
/// so the bytes do not depend on how the map came to be.
void write_cells(ByteWriter& out, const Cells& cells, MaskTable& masks) {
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

void write_sheet(ByteWriter& file, const SheetRecords& sheet) {
    ByteWriter content = sheet.name;
    sheet.frames.write_to(content);
    sheet.animations.write_to(content);
    file.section(sheet_tag, content);
    const auto write_any = [&](uint32_t tag, const RecordList& list) {
        if (list.count > 0) {
            ByteWriter records;
            list.write_to(records);
            file.section(tag, records);
        }
    };
    write_any(properties_tag, sheet.properties);
    write_any(whole_masks_tag, sheet.whole_masks);
    write_any(shapes_tag, sheet.shapes);
    write_any(points_tag, sheet.points);
}

} // namespace
} // namespace hm

using namespace hm;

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
        writer->roles.resize(size_t{writer->layers.count} + 1);
        writer->layers.add(record);
    });
}

hm_status hm_writer_add_sheet(hm_writer* writer, const char* name) {
    return write_step(writer, [&](ByteWriter record) {
        record.text(name);
        writer->sheets.push_back({.name = std::move(record)});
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
        List<MapLayerRecords> details;
        for (const hm_map* layer : std::span(layers, layer_count)) {
            require(layer != nullptr);
            write_cells(record, *layer->cells, writer->masks);
            details.emplace_back().cell_size = {layer->cells->layout.cell_width,
                                                layer->cells->layout.cell_height};
        }
        writer->maps.push_back({std::move(record), {}, std::move(details)});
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
        write_roles(file, *writer);
        for (const SheetRecords& sheet : writer->sheets) {
            write_sheet(file, sheet);
        }
        for (const MapRecords& map : writer->maps) {
            file.section(map_tag, map.content);
            write_level(file, map);
        }
        file.number(checksum(file.bytes()));
        writer->file = std::move(file);
        *out = writer->file.bytes().data();
        *size = writer->file.bytes().size();
    });
}
