#include "queries.hpp"

namespace hitmask::python {
namespace {

PyTypeObject* contact_type = nullptr;

/// Calls whichever of the two functions suits `self`.
template <auto on_mask, auto on_map, class... Arguments>
auto ask(PyObject* self, Arguments... arguments) {
    return is_a<TileMap>(self) ? on_map(read_map(self), arguments...)
                               : on_mask(read_mask(self), arguments...);
}

/// The same for the queries that take transforms, of which a map has none.
template <auto on_masks, auto on_map, class... Out>
auto ask_posed(PyObject* self, PyObject* other, PyObject* offset, Out... out) {
    const Figure b = read_figure(other);
    const hm_point at = read_point(offset);
    if (is_a<TileMap>(self)) {
        return on_map(read_map(self), b.mask, at.x, at.y, b.transform, out...);
    }
    const Figure a = read_figure(self);
    return on_masks(a.mask, b.mask, at.x, at.y, a.transform, b.transform, out...);
}

Reference overlaps(PyObject* self, PyObject* other, PyObject* offset) {
    if (is_a<Mask>(other) && !is_a<Pose>(self)) {
        const hm_point at = read_point(offset);
        return to_python(ask<hm_overlap, hm_map_overlap>(self, read_mask(other), at.x, at.y));
    }
    return to_python(ask_posed<hm_overlap_both_transformed, hm_map_overlap_transformed>(self, other, offset));
}

Reference overlap_area(PyObject* self, PyObject* other, PyObject* offset) {
    return to_python(
        ask_posed<hm_overlap_area_both_transformed, hm_map_overlap_area_transformed>(self, other, offset));
}

Reference overlap_point(PyObject* self, PyObject* other, PyObject* offset) {
    return answer_or_none<hm_point>([&](hm_point* out) {
        return ask_posed<hm_overlap_point_both_transformed, hm_map_overlap_point_transformed>(self, other,
                                                                                              offset, out);
    });
}

Reference get_pixel(PyObject* self, PyObject* position) {
    const hm_point at = read_point(position);
    return to_python(ask<hm_mask_get, hm_map_get>(self, at.x, at.y));
}

Reference overlaps_rect(PyObject* self, PyObject* area) {
    return to_python(ask<hm_overlap_rect, hm_map_overlap_rect>(self, read_area(area)));
}

Reference overlap_normal(PyObject* self, PyObject* other, PyObject* offset) {
    const hm_point at = read_point(offset);
    return answer_or_none<hm_vector>([&](hm_vector* out) {
        return ask<hm_overlap_normal, hm_map_overlap_normal>(self, read_mask(other), at.x, at.y, out);
    });
}

Reference contact_or_none(bool has_hit, const hm_contact& contact) {
    if (!has_hit) {
        return none();
    }
    const Reference members = tuple_of(contact.last_free, contact.first_hit, contact.pixel,
                                       hm_vector{contact.normal_x, contact.normal_y});
    return own(
        PyObject_CallFunctionObjArgs(reinterpret_cast<PyObject*>(contact_type), members.get(), nullptr));
}

Reference sweep(PyObject* self, PyObject* body, PyObject* start, PyObject* goal) {
    hm_contact contact{};
    const bool has_hit =
        ask<hm_sweep, hm_map_sweep>(self, read_mask(body), read_point(start), read_point(goal), &contact);
    return contact_or_none(has_hit, contact);
}

Reference raycast(PyObject* self, PyObject* start, PyObject* goal) {
    hm_contact contact{};
    const bool has_hit = ask<hm_raycast, hm_map_raycast>(self, read_point(start), read_point(goal), &contact);
    return contact_or_none(has_hit, contact);
}

Reference push_out(PyObject* self, PyObject* body, PyObject* at, PyObject* limit) {
    return answer_or_none<hm_point>([&](hm_point* out) {
        return ask<hm_push_out, hm_map_push_out>(self, read_mask(body), read_point(at), read_pixel(limit),
                                                 out);
    });
}

} // namespace

std::vector<PyMethodDef> with_overlaps(std::vector<PyMethodDef> own_methods) {
    own_methods.insert(
        own_methods.end(),
        {by_position<overlaps>("overlaps", "Whether they share a pixel, with the other at the offset."),
         by_position<overlap_area>("overlap_area", "How many pixels they share."),
         by_position<overlap_point>("overlap_point", "The topmost, then leftmost, shared pixel, or None."),
         {}});
    return own_methods;
}

std::vector<PyMethodDef> with_all_queries(std::vector<PyMethodDef> own_methods) {
    own_methods.insert(
        own_methods.end(),
        {by_position<get_pixel>("get", "Whether the pixel is solid."),
         by_position<overlaps_rect>("overlaps_rect", "Whether any pixel of the rectangle is solid."),
         by_position<overlap_normal>("overlap_normal",
                                     "The way in which the overlap shrinks fastest, or None."),
         by_position<sweep>("sweep", "The body's first Contact on its way from start to goal, or None."),
         by_position<raycast>("raycast", "The sweep of a single pixel."),
         by_position<push_out>("push_out", "The body's nearest free position within the limit, or None.")});
    return with_overlaps(std::move(own_methods));
}

void add_contact(PyObject* module) {
    static PyStructSequence_Field fields[] = {
        {"last_free", "The last position on the path without a hit."},
        {"first_hit", "The next one. Both are the start if the path starts in a hit."},
        {"pixel", "The topmost, then leftmost, pixel that both cover at first_hit."},
        {"normal", "The unit vector out of the obstacle; (0, 0) if the path starts in a hit."},
        {}};
    static PyStructSequence_Desc description{"hitmask.core.Contact", "Where a sweep ends.", fields, 4};
    contact_type = PyStructSequence_NewType(&description);
    succeed(contact_type && PyModule_AddType(module, contact_type) == 0);
}

} // namespace hitmask::python
