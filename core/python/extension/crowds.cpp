// All hits among many sprites.
#include "objects.hpp"

#include <vector>

namespace hitmask::python {
namespace {

// One for all calls, so that it stops allocating. No Python code runs while it is in use.
hm_crowd* crowd = nullptr;
PyObject* mask_name = nullptr;
PyObject* rect_name = nullptr;

class Scene {
public:
    explicit Scene(size_t count) {
        figures_.reserve(count);
        sprites_.reserve(count);
        transforms_.reserve(count);
    }

    void add(Reference object, hm_point at, uint32_t groups, uint32_t hits) {
        const Figure figure = read_figure(object.get());
        figures_.push_back(std::move(object));
        sprites_.push_back({figure.mask, at.x, at.y, groups, hits});
        transforms_.push_back(figure.transform);
        has_poses_ = has_poses_ || figure.transform;
    }

    std::vector<hm_pair> hits() const {
        const hm_pair* pairs = nullptr;
        size_t count = 0;
        check(hm_crowd_find_hits_transformed(crowd, sprites_.data(),
                                             has_poses_ ? transforms_.data() : nullptr, sprites_.size(),
                                             &pairs, &count));
        return {pairs, pairs + count};
    }

private:
    std::vector<Reference> figures_; ///< A sprite's property may make a new one each time.
    std::vector<hm_sprite> sprites_;
    std::vector<const hm_transform*> transforms_;
    bool has_poses_ = false;
};

Reference find_hits(PyObject*, PyObject* iterable) {
    const Items sprites(iterable);
    Scene scene(sprites.size());
    for (size_t index = 0; index < sprites.size(); ++index) {
        const bool has_groups = PyTuple_Check(sprites[index]) && PyTuple_Size(sprites[index]) == 4;
        const Items parts(sprites[index], has_groups ? 4 : 2,
                          "(mask, position) or (mask, position, groups, hits)");
        scene.add(share(parts[0]), read_point(parts[1]), has_groups ? read_unsigned(parts[2], "groups") : 1,
                  has_groups ? read_unsigned(parts[3], "hits") : UINT32_MAX);
    }
    const std::vector<hm_pair> pairs = scene.hits();
    return list_of(pairs.size(),
                   [&](size_t index) { return tuple_of(pairs[index].first, pairs[index].second); });
}

void add_group(Scene& scene, const Items& sprites, uint32_t group, uint32_t hits) {
    for (size_t index = 0, count = sprites.size(); index < count; ++index) {
        PyObject* sprite = sprites[index];
        // Indexing is quicker than asking for x and y, and takes a plain tuple too.
        const Reference rect = own(PyObject_GetAttr(sprite, rect_name));
        const hm_point at{read_pixel(own(PySequence_GetItem(rect.get(), 0)).get()),
                          read_pixel(own(PySequence_GetItem(rect.get(), 1)).get())};
        Reference mask = own(PyObject_GetAttr(sprite, mask_name));
        if (!is_a<Mask>(mask.get()) && !is_a<Pose>(mask.get())) {
            fail(PyExc_TypeError,
                 "the mask of %R is %R; make it with hitmask.core.from_surface or from_pygame", sprite,
                 mask.get());
        }
        scene.add(std::move(mask), at, group, hits);
    }
}

Reference hits_between(PyObject*, PyObject* first_group, PyObject* second_group) {
    const Items first(first_group);
    const Items second(second_group);
    const size_t first_count = first.size();
    Scene scene(first_count + second.size());
    add_group(scene, first, 1, 2);
    add_group(scene, second, 2, 0);

    Reference result = own(PyDict_New());
    Reference others;
    const std::vector<hm_pair> pairs = scene.hits();
    for (size_t index = 0; index < pairs.size(); ++index) {
        const hm_pair pair = pairs[index];
        if (index == 0 || pairs[index - 1].first != pair.first) {
            others = own(PyList_New(0));
            succeed(PyDict_SetItem(result.get(), first[pair.first], others.get()) == 0);
        }
        append(others.get(), second[pair.second - first_count]);
    }
    return result;
}

} // namespace

void add_crowds(PyObject* module) {
    static PyMethodDef functions[] = {
        by_position<find_hits>("find_hits",
                               "Every pair of sprites that overlap, by their indices, sorted.\n\n"
                               "A sprite is (mask, position), or (mask, position, groups, hits): "
                               "two are tested if the hits of either has a bit of the other's groups."),
        by_position<hits_between>("hits_between"),
        {}};
    check(hm_crowd_create(&crowd));
    mask_name = own(PyUnicode_InternFromString("mask")).release();
    rect_name = own(PyUnicode_InternFromString("rect")).release();
    succeed(PyModule_AddFunctions(module, functions) == 0);
}

} // namespace hitmask::python
