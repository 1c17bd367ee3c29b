// Mask, and Pose: a mask as it shows when flipped, scaled and turned.
#include "queries.hpp"

namespace hitmask::python {
namespace {

void require_length(const Bytes& pixels, hm_point size, int bytes_a_pixel) {
    const long long needed = static_cast<long long>(size.x) * size.y * bytes_a_pixel;
    if (std::cmp_not_equal(pixels.span().size(), needed)) {
        fail(PyExc_ValueError, "%d x %d pixels take %lld bytes, not %zu", size.x, size.y, needed,
             pixels.span().size());
    }
}

Reference mask_of_bytes(const uint8_t* pixels, hm_point size) {
    return make_mask([&](hm_mask** out) {
        return hm_mask_from_bytes(pixels, size.x, size.y, static_cast<size_t>(size.x), out);
    });
}

Reference from_bytes(PyObject*, Call call) {
    PyObject* sides = nullptr;
    PyObject* buffer = nullptr;
    call.parse("OO:from_bytes", {"pixels", "size"}, &buffer, &sides);
    const hm_point size = read_size(sides);
    const Bytes pixels(buffer);
    require_length(pixels, size, 1);
    return mask_of_bytes(pixels.span().data(), size);
}

Reference box(PyObject*, PyObject* sides) {
    const hm_point size = read_size(sides);
    const std::vector<uint8_t> pixels(static_cast<size_t>(size.x) * static_cast<size_t>(size.y), 1);
    return mask_of_bytes(pixels.data(), size);
}

uint8_t read_level(PyObject* number, const char* name) {
    return number ? static_cast<uint8_t>(read_within(number, 0, UINT8_MAX, name)) : 0;
}

std::vector<uint32_t> read_keys(PyObject* colors) {
    const Items items(colors);
    std::vector<uint32_t> keys(items.size());
    for (size_t index = 0; index < keys.size(); ++index) {
        keys[index] = static_cast<uint32_t>(read_within(items[index], 0, 0xFFFFFF, "a key colour"));
    }
    return keys;
}

Reference from_pixels(PyObject*, Call call) {
    PyObject* sides = nullptr;
    PyObject* buffer = nullptr;
    PyObject* threshold = nullptr;
    PyObject* colors = nullptr;
    PyObject* tolerance = nullptr;
    PyObject* order = nullptr;
    call.parse("OO|$OOOO:from_pixels", {"pixels", "size", "alpha_threshold", "keys", "tolerance", "order"},
               &buffer, &sides, &threshold, &colors, &tolerance, &order);
    const hm_point size = read_size(sides);
    const Bytes pixels(buffer);
    require_length(pixels, size, 4);
    constexpr std::string_view orders[] = {"RGBA", "BGRA"};
    const hm_image image{pixels.span().data(), size.x, size.y, static_cast<size_t>(size.x) * 4,
                         static_cast<hm_channel_order>(order ? read_word(order, orders, "RGBA or BGRA") : 0)};
    const std::vector<uint32_t> keys = colors ? read_keys(colors) : std::vector<uint32_t>();
    const hm_pixel_rule rule{true, read_level(threshold, "alpha_threshold"),
                             read_level(tolerance, "tolerance"), keys.data(), keys.size()};
    return make_mask([&](hm_mask** out) { return hm_mask_from_pixels(&image, &rule, out); });
}

hm_point size_of(PyObject* self) {
    return {hm_mask_width(read_mask(self)), hm_mask_height(read_mask(self))};
}

Reference mask_size(PyObject* self) {
    return to_python(size_of(self));
}

Reference mask_count(PyObject* self) {
    return to_python(hm_mask_count(read_mask(self)));
}

Reference mask_bounds(PyObject* self) {
    return to_python(hm_mask_bounds(read_mask(self)));
}

Reference to_bytes(PyObject* self) {
    const hm_point size = size_of(self);
    Reference bytes = own(PyBytes_FromStringAndSize(nullptr, Py_ssize_t{size.x} * size.y));
    hm_mask_to_bytes(read_mask(self), reinterpret_cast<uint8_t*>(PyBytes_AsString(bytes.get())),
                     static_cast<size_t>(size.x));
    return bytes;
}

Reference reduce(PyObject* self) {
    return tuple_of(own(PyObject_GetAttrString(self, "from_bytes")), tuple_of(to_bytes(self), size_of(self)));
}

hm_vector read_scale(PyObject* scale) {
    const hm_vector both =
        PySequence_Check(scale) ? read_vector(scale) : hm_vector{read_real(scale), read_real(scale)};
    if (both.x < 0 || both.y < 0) {
        fail(PyExc_ValueError, "the scale cannot be negative, as %R is; use flip_x and flip_y", scale);
    }
    return both;
}

Reference posed(PyObject* self, Call call) {
    int flips_x = 0;
    int flips_y = 0;
    PyObject* degrees = nullptr;
    PyObject* scale = nullptr;
    PyObject* pivot = Py_None;
    call.parse("|$ppOOO:posed", {"flip_x", "flip_y", "degrees", "scale", "pivot"}, &flips_x, &flips_y,
               &degrees, &scale, &pivot);
    const hm_point size = size_of(self);
    const hm_vector middle{static_cast<float>(size.x) / 2, static_cast<float>(size.y) / 2};
    const hm_vector factors = scale ? read_scale(scale) : hm_vector{1, 1};
    const hm_transform transform{pivot == Py_None ? middle : read_vector(pivot),
                                 flip_of(flips_x != 0, flips_y != 0), factors.x, factors.y,
                                 degrees ? read_real(degrees) : 0};
    return make_object(Pose{share(self), transform});
}

Reference build(PyObject* self) {
    const Figure pose = read_figure(self);
    hm_point offset{};
    Reference mask = make_mask(
        [&](hm_mask** out) { return hm_mask_transformed(pose.mask, pose.transform, out, &offset); });
    return tuple_of(std::move(mask), offset);
}

} // namespace

void add_masks(PyObject* module) {
    static std::vector methods = with_all_queries({
        by_position<box>("box", "A mask of this size that is solid all over.", METH_STATIC),
        with_keywords<from_bytes>("from_bytes", "From one byte a pixel, row by row: 0 is empty.",
                                  METH_STATIC),
        with_keywords<from_pixels>(
            "from_pixels",
            "From four bytes a pixel. One is solid if its alpha is above the "
            "threshold, and its colour is not within the tolerance of a key, 0xRRGGBB.",
            METH_STATIC),
        by_position<to_bytes>("to_bytes", "0 or 1 for each pixel, row by row."),
        with_keywords<posed>("posed", "Flipped, then scaled, then turned clockwise about the pivot, which is "
                                      "the middle unless it is given. No pixels are built."),
        by_position<reduce>("__reduce__"),
    });
    static PyGetSetDef properties[] = {
        property<mask_size>("size", "The width and the height."),
        property<mask_count>("count", "How many pixels are solid."),
        property<mask_bounds>("bounds", "The smallest rectangle around them; all zeroes if there are none."),
        {}};
    add_type<Mask>(module, "hitmask.core.Mask", "A shape laid out for fast queries. It never changes.",
                   methods.data(), properties, nullptr);

    static std::vector pose_methods = with_overlaps({by_position<build>(
        "build", "A Mask with the same pixels, and the offset to add to its position. Movement needs one.")});
    static PyGetSetDef no_properties{};
    add_type<Pose>(module, "hitmask.core.Pose",
                   "What Mask.posed gives. Its position is that of the mask's untransformed frame.",
                   pose_methods.data(), &no_properties, nullptr);
}

} // namespace hitmask::python
