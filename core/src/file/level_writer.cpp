// Writes what a level means: roles, properties, places, sides and what lies where.
#include "file/writer.hpp"
#include "sized.hpp"

namespace hm {
namespace {

MapLayerRecords& latest_map_layer(hm_writer& writer, uint32_t layer) {
    require(!writer.maps.empty() && layer < writer.layers.count);
    return writer.maps.back().layers[layer];
}

/// Writes the piles that cells show and the origins of those piles, numbered anew in the order given.
class PileWriter {
public:
    PileWriter(hm_writer& writer, hm_point cell_size, const hm_piles& given)
        : writer_(writer), layout_{cell_size.x, cell_size.y, given.grid, {}}, cells_(given.cells),
          piles_(given.piles, given.pile_count), origins_(given.origins, given.origin_count) {
        const hm_status status = layout_status(layout_);
        require(status == HM_OK, status);
        require(cells_ || Box::of(given.grid).empty());
        require(std::max(piles_.size(), origins_.size()) < HM_NO_INDEX, HM_ERROR_TOO_LARGE);
        pile_numbers_.resize(piles_.size() + 1);
        origin_numbers_.resize(origins_.size());
    }

    /// Nothing if no cell shows a pile.
    void write_to(ByteWriter& out, uint32_t layer) {
        const Box used = mark_cells();
        if (used.empty()) {
            return;
        }
        mark_what_lies_below();
        out.number(layer);
        out.signed_numbers({layout_.cell_width, layout_.cell_height});
        out.rect((used + Box::of(layout_.grid).corner()).rect());
        origin_records().write_to(out);
        const RecordList piles = pile_records();
        piles.write_to(out);
        for (int64_t row = used.top; row < used.bottom; ++row) {
            for (int64_t column = used.left; column < used.right; ++column) {
                out.number(pile_numbers_[pile_in({column, row})], cell_entry_size(piles.count));
            }
        }
    }

private:
    static constexpr uint32_t marked = UINT32_MAX;

    uint32_t pile_in(Place cell) const { return cells_[cell.y * layout_.grid.width + cell.x]; }

    /// Gives the box around the cells that show a pile.
    Box mark_cells() {
        Box used;
        for (int64_t row = 0; row < layout_.grid.height; ++row) {
            for (int64_t column = 0; column < layout_.grid.width; ++column) {
                if (const uint32_t pile = pile_in({column, row}); pile != 0) {
                    require(pile <= piles_.size());
                    pile_numbers_[pile] = marked;
                    used = used | Box::at({column, row}, 1, 1);
                }
            }
        }
        return used;
    }

    /// A pile lies on an earlier one, so one pass from the last reaches them all.
    void mark_what_lies_below() {
        for (size_t number = piles_.size(); number > 0; --number) {
            if (pile_numbers_[number] == marked) {
                const hm_pile pile = piles_[number - 1];
                require(pile.below < number && pile.origin < origins_.size());
                pile_numbers_[pile.below] = pile.below != 0 ? marked : 0;
                origin_numbers_[pile.origin] = marked;
            }
        }
    }

    RecordList origin_records() {
        List<uint64_t> first_frames{0};
        for (const SheetRecords& sheet : writer_.sheets) {
            first_frames.push_back(first_frames.back() + sheet.frames.count);
        }
        RecordList list;
        for (size_t index = 0; index < origins_.size(); ++index) {
            if (origin_numbers_[index] != marked) {
                continue;
            }
            const hm_origin origin = origins_[index];
            const bool is_tile = origin.sheet != HM_NO_INDEX;
            require(!is_tile || (origin.sheet < writer_.sheets.size() &&
                                 origin.frame < writer_.sheets[origin.sheet].frames.count));
            require(origin.properties || origin.property_count == 0);
            list.records.number(is_tile ? first_frames[origin.sheet] + origin.frame : HM_NO_INDEX);
            list.records.number(origin.property_count);
            for (const hm_property& property : std::span(origin.properties, origin.property_count)) {
                list.records.text(property.name);
                list.records.text(property.text);
            }
            origin_numbers_[index] = list.count++;
        }
        return list;
    }

    RecordList pile_records() {
        RecordList list;
        for (size_t number = 1; number <= piles_.size(); ++number) {
            if (pile_numbers_[number] != marked) {
                continue;
            }
            const hm_pile pile = piles_[number - 1];
            const hm_bitmap& piece = or_empty(pile.piece);
            require(piece.box() == Box{0, 0, layout_.cell_width, layout_.cell_height});
            list.records.number(pile_numbers_[pile.below]);
            list.records.number(writer_.masks.intern(piece));
            list.records.number(origin_numbers_[pile.origin]);
            pile_numbers_[number] = ++list.count;
        }
        return list;
    }

    hm_writer& writer_;
    hm_map_layout layout_;
    const uint32_t* cells_;
    SizedArray<hm_pile> piles_;
    SizedArray<hm_origin> origins_;
    // By the caller's numbers: 0, then `marked` if it is in use, then its number in the file.
    List<uint32_t> pile_numbers_;
    List<uint32_t> origin_numbers_;
};

void write_unless_zeroes(ByteWriter& file, uint32_t tag, const ByteWriter& content) {
    const std::span<const uint8_t> bytes = content.bytes();
    if (std::any_of(bytes.begin(), bytes.end(), [](uint8_t byte) { return byte != 0; })) {
        file.section(tag, content);
    }
}

} // namespace

void write_roles(ByteWriter& file, const hm_writer& writer) {
    ByteWriter roles;
    for (uint32_t layer = 0; layer < writer.layers.count; ++layer) {
        roles.number(writer.roles[layer]);
    }
    write_unless_zeroes(file, roles_tag, roles);
}

void write_level(ByteWriter& file, const MapRecords& map) {
    ByteWriter place;
    place.signed_numbers({map.place.x, map.place.y});
    write_unless_zeroes(file, place_tag, place);
    ByteWriter sides;
    for (const MapLayerRecords& layer : map.layers) {
        for (const hm_side side :
             {layer.sides.left, layer.sides.top, layer.sides.right, layer.sides.bottom}) {
            sides.number(side, 1);
        }
    }
    write_unless_zeroes(file, sides_tag, sides);
    for (const MapLayerRecords& layer : map.layers) {
        if (layer.piles) {
            write_unless_zeroes(file, piles_tag, *layer.piles);
        }
    }
}

} // namespace hm

using namespace hm;

hm_status hm_writer_set_layer_role(hm_writer* writer, uint32_t role) {
    return guard([&] {
        require(writer && writer->layers.count > 0 && role <= HM_ROLE_LADDER);
        writer->roles[writer->layers.count - 1] = role;
    });
}

hm_status hm_writer_add_frame_property(hm_writer* writer, const char* name, const char* text) {
    return write_step(writer, [&](ByteWriter record) {
        SheetRecords& sheet = sheet_with_frames(*writer);
        record.number(sheet.frames.count - 1);
        record.text(name);
        record.text(text);
        sheet.properties.add(record);
    });
}

hm_status hm_writer_set_map_place(hm_writer* writer, hm_point place) {
    return guard([&] {
        require(writer && !writer->maps.empty());
        writer->maps.back().place = place;
    });
}

hm_status hm_writer_set_map_sides(hm_writer* writer, uint32_t layer, hm_sides sides) {
    return guard([&] {
        require(writer && are_valid(sides));
        latest_map_layer(*writer, layer).sides = sides;
    });
}

hm_status hm_writer_add_map_piles(hm_writer* writer, uint32_t layer, const hm_piles* piles) {
    return write_step(writer, [&](ByteWriter record) {
        MapLayerRecords& target = latest_map_layer(*writer, layer);
        require(piles && !target.piles);
        PileWriter(*writer, target.cell_size, read_sized(piles)).write_to(record, layer);
        target.piles = std::move(record);
    });
}
