// A file's content as plain tuples, by index. _file.py makes it pleasant.
#include "objects.hpp"

namespace hitmask::python {
namespace {

const hm_file* file_of(PyObject* self) {
    return value_of<LoadedFile>(self).own.get();
}

/// The library gives null for an index that is out of range.
template <class Value>
const Value* found(const Value* value) {
    if (!value) {
        fail(PyExc_IndexError, "%s", "the file has nothing at that index");
    }
    return value;
}

Reference new_file(PyObject*, Call call) {
    PyObject* buffer = nullptr;
    call.parse("O:LoadedFile", {"data"}, &buffer);
    const Bytes data(buffer);
    hm_file* file = nullptr;
    check(hm_file_load(data.span().data(), data.span().size(), &file));
    return make_object(LoadedFile{Owned<hm_file, hm_file_free>(file)});
}

Reference layers(PyObject* self) {
    const hm_file* file = file_of(self);
    return list_of(hm_file_layer_count(file), [&](uint32_t layer) {
        return tuple_of(hm_file_layer_name(file, layer), hm_file_layer_color(file, layer),
                        hm_file_layer_role(file, layer));
    });
}

Reference sheets(PyObject* self) {
    const hm_file* file = file_of(self);
    return list_of(hm_file_sheet_count(file),
                   [&](uint32_t sheet) { return hm_file_sheet_name(file, sheet); });
}

Reference maps(PyObject* self) {
    const hm_file* file = file_of(self);
    return list_of(hm_file_map_count(file), [&](uint32_t map) {
        return tuple_of(hm_file_map_name(file, map), hm_file_map_place(file, map));
    });
}

Reference properties_of(const hm_file* file, uint32_t sheet, uint32_t frame) {
    size_t count = 0;
    const hm_property* properties = hm_file_frame_properties(file, sheet, frame, &count);
    return list_of(count,
                   [&](size_t index) { return tuple_of(properties[index].name, properties[index].text); });
}

Reference points_of(const hm_file* file, uint32_t sheet, uint32_t frame) {
    return list_of(hm_file_point_count(file, sheet, frame), [&](uint32_t index) {
        hm_named_point point{sizeof point, {}, ""};
        hm_file_point(file, sheet, frame, index, &point);
        return tuple_of(point.name, point.at);
    });
}

Reference frames(PyObject* self, PyObject* index) {
    const hm_file* file = file_of(self);
    const uint32_t sheet = read_unsigned(index);
    return list_of(hm_file_frame_count(file, sheet), [&](uint32_t frame) {
        const hm_mask* mask = hm_file_mask(file, sheet, frame, 0);
        return tuple_of(hm_file_frame_name(file, sheet, frame),
                        hm_point{hm_mask_width(mask), hm_mask_height(mask)},
                        hm_file_frame_pivot(file, sheet, frame), hm_file_frame_duration(file, sheet, frame),
                        properties_of(file, sheet, frame), points_of(file, sheet, frame));
    });
}

Reference steps_of(const hm_animation& animation) {
    return list_of(animation.step_count, [&](uint32_t step) {
        return tuple_of(animation.steps[step].frame, animation.steps[step].duration);
    });
}

Reference animations(PyObject* self, PyObject* index) {
    const uint32_t sheet = read_unsigned(index);
    return list_of(hm_file_animation_count(file_of(self), sheet), [&](uint32_t number) {
        const hm_animation& animation = *hm_file_animation(file_of(self), sheet, number);
        return tuple_of(animation.name, animation.loops, steps_of(animation));
    });
}

/// Calls a function of the library that starts with the file and these three indices.
template <auto function, class... Rest>
auto ask_frame(PyObject* self, PyObject* sheet, PyObject* frame, PyObject* layer, Rest... rest) {
    return function(file_of(self), read_unsigned(sheet), read_unsigned(frame), read_unsigned(layer), rest...);
}

Reference lend(PyObject* self, const hm_mask* mask) {
    return make_object(Mask{found(mask), nullptr, share(self)});
}

Reference frame_mask(PyObject* self, PyObject* sheet, PyObject* frame, PyObject* layer) {
    return lend(self, ask_frame<hm_file_mask>(self, sheet, frame, layer));
}

Reference whole_mask(PyObject* self, PyObject* sheet, PyObject* frame, PyObject* layer) {
    hm_point offset{};
    Reference mask = lend(self, ask_frame<hm_file_whole_mask>(self, sheet, frame, layer, &offset));
    return tuple_of(std::move(mask), offset);
}

Reference shapes(PyObject* self, PyObject* sheet, PyObject* frame, PyObject* layer) {
    return list_of(ask_frame<hm_file_shape_count>(self, sheet, frame, layer), [&](uint32_t index) {
        hm_shape shape{sizeof shape, 0, "", {}};
        ask_frame<hm_file_shape>(self, sheet, frame, layer, index, &shape);
        return tuple_of(shape.name, shape.kind, shape.bounds);
    });
}

/// A copy, which costs nothing until it is changed.
Reference map_layer(PyObject* self, PyObject* map, PyObject* layer) {
    const hm_map* original = found(hm_file_map(file_of(self), read_unsigned(map), read_unsigned(layer)));
    return make_map([&](hm_map** out) { return hm_map_clone(original, out); });
}

Reference tile_at(PyObject* self, PyObject* map, PyObject* layer, PyObject* position) {
    const hm_point at = read_point(position);
    hm_tile tile{sizeof tile, 0, 0, {}};
    if (!hm_file_tile_at(file_of(self), read_unsigned(map), read_unsigned(layer), at.x, at.y, &tile)) {
        return none();
    }
    return tuple_of(tile.sheet, tile.frame, tile.cell);
}

Reference property_at(PyObject* self, PyObject* map, PyObject* layer, PyObject* position, PyObject* name) {
    const hm_point at = read_point(position);
    const char* text = hm_file_property_at(file_of(self), read_unsigned(map), read_unsigned(layer), at.x,
                                           at.y, read_text(name));
    return text ? to_python(text) : none();
}

} // namespace

void add_file(PyObject* module) {
    static PyMethodDef methods[] = {by_position<layers>("layers"),
                                    by_position<sheets>("sheets"),
                                    by_position<maps>("maps"),
                                    by_position<frames>("frames"),
                                    by_position<animations>("animations"),
                                    by_position<frame_mask>("mask"),
                                    by_position<whole_mask>("whole_mask"),
                                    by_position<shapes>("shapes"),
                                    by_position<map_layer>("map"),
                                    by_position<tile_at>("tile_at"),
                                    by_position<property_at>("property_at"),
                                    {}};
    static PyGetSetDef no_properties{};
    add_type<LoadedFile>(module, "hitmask.core.native.LoadedFile", "What a hitmask.core.File is built on.",
                         methods, &no_properties, call_with_keywords<new_file>);
}

} // namespace hitmask::python
