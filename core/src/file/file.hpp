// A loaded .hitmask file.
#pragma once

#include "file/format.hpp"
#include "file/properties.hpp"
#include "map/map.hpp"

#include <hitmask/file.h>

#include <span>
#include <string_view>

namespace hm {

/// Items that have a `name`, in the file's order.
template <class Item>
class NamedList {
public:
    Item& add(std::string_view name) {
        Item& item = items_.emplace_back();
        item.name = name;
        return item;
    }
    /// After the last add(), and before the first find().
    void index_names() {
        by_name_.resize(items_.size());
        for (uint32_t index = 0; index < size(); ++index) {
            by_name_[index] = index;
        }
        std::sort(by_name_.begin(), by_name_.end(), [&](uint32_t a, uint32_t b) {
            const int order = items_[a].name.compare(items_[b].name);
            return order != 0 ? order < 0 : a < b;
        });
    }

    uint32_t size() const { return static_cast<uint32_t>(items_.size()); }
    std::span<Item> items() { return items_; }
    const Item* at(uint32_t index) const { return index < size() ? &items_[index] : nullptr; }
    uint32_t find(const char* name) const {
        if (!name) {
            return HM_NO_INDEX;
        }
        const auto found = std::partition_point(by_name_.begin(), by_name_.end(),
                                                [&](uint32_t index) { return items_[index].name < name; });
        return found != by_name_.end() && items_[*found].name == name ? *found : HM_NO_INDEX;
    }

private:
    List<Item> items_;
    List<uint32_t> by_name_;
};

struct FileLayer {
    Text name;
    uint32_t color = 0;
    uint32_t role = HM_ROLE_SOLID;
};

struct FileFrame {
    Text name;
    hm_vector pivot{};
    uint32_t duration = 0;
    PropertyRange properties;
};

struct FileAnimation {
    Text name;
    List<hm_animation_step> steps;
    hm_animation view{};
};

struct FileWholeMask {
    const hm_mask* mask = nullptr; ///< Null for one that stays inside its frame.
    hm_point offset{};
};

struct FileShape {
    FrameLayer owner;
    uint32_t kind = HM_SHAPE_BOX;
    Text name;
    hm_rect bounds{};
};

struct FilePoint {
    uint32_t owner = 0; ///< A frame.
    Text name;
    hm_vector at{};
};

struct FileSheet {
    Text name;
    NamedList<FileFrame> frames;
    List<const hm_mask*> masks; ///< Each frame's, layer by layer.
    NamedList<FileAnimation> animations;
    List<FileWholeMask> whole_masks; ///< As `masks`; empty if none leaves its frame.
    List<FileShape> shapes;
    List<FilePoint> points;
};

struct FileOrigin {
    uint32_t sheet = HM_NO_INDEX;
    uint32_t frame = HM_NO_INDEX;
    PropertyRange properties;
};

struct FilePile {
    const hm_mask* piece = nullptr;
    uint32_t below = 0;
    uint32_t origin = 0;
};

/// What lies where on one layer of a map. Pile k is piles[k - 1].
struct FilePiles {
    hm_map_layout layout{};
    List<uint32_t> cells;
    List<FilePile> piles;
    List<FileOrigin> origins;
};

struct FileMap {
    Text name;
    List<hm_map> layers;
    hm_point place{};
    List<FilePiles> piles; ///< Layer by layer, up to the last that has any.
};

} // namespace hm

struct hm_file : hm::Allocated {
    std::shared_ptr<hm_mask> mask_memory; ///< All the masks, in one block that copies of the maps share.
    hm::NamedList<hm::FileLayer> layers;
    hm::NamedList<hm::FileSheet> sheets;
    hm::NamedList<hm::FileMap> maps;
    hm::PropertyTable properties;
};

namespace hm {

/// An empty one if there is no such sheet.
const FileSheet& sheet_at(const hm_file* file, uint32_t index);

void require_signature(std::span<const uint8_t> bytes);
std::unique_ptr<hm_file> load_file(std::span<const uint8_t> bytes);

} // namespace hm
