// Hash consing with reference counts: pixels that are already in a slot never get a second one.
#include "map/map.hpp"

namespace hm {
namespace {

int64_t strip_words(const hm_mask& mask) {
    return words_for(mask.width) * mask.strip_rows;
}

uint64_t hash_mask(const hm_mask& mask) {
    return hash_words(mask.width, mask.height, mask.strip(0), strip_words(mask));
}

/// Both are of the cell's size.
bool same_pixels(const hm_mask& a, const hm_mask& b) {
    return std::equal(a.strip(0), a.strip(0) + strip_words(a), b.strip(0));
}

} // namespace

Palette::Palette() {
    append({std::shared_ptr<void>(), &empty_mask.header});
}

void Palette::append(std::shared_ptr<const hm_mask> mask) {
    uses_.resize(masks_.size() + 1);
    masks_.push_back(std::move(mask));
}

uint32_t Palette::intern(const hm_bitmap& bitmap) {
    for (; hashed_slots_ < masks_.size(); ++hashed_slots_) {
        if (masks_[hashed_slots_] && masks_[hashed_slots_]->count > 0) {
            slots_by_hash_.emplace(hash_mask(*masks_[hashed_slots_]), hashed_slots_);
        }
    }
    MaskPointer mask = make_mask(bitmap);
    if (mask->count == 0) {
        return 0;
    }
    const uint64_t hash = hash_mask(*mask);
    for (auto [match, end] = slots_by_hash_.equal_range(hash); match != end; ++match) {
        if (same_pixels(*masks_[match->second], *mask)) {
            return match->second;
        }
    }
    std::shared_ptr<const hm_mask> shared = share(std::move(mask));
    if (first_vacant_ == 0) {
        append(nullptr);
        first_vacant_ = hashed_slots_++;
    }
    const uint32_t slot = first_vacant_;
    slots_by_hash_.emplace(hash, slot);
    first_vacant_ = std::exchange(uses_[slot], 0);
    masks_[slot] = std::move(shared);
    return slot;
}

void Palette::release(uint32_t slot) noexcept {
    assert(slot == 0 || uses_[slot] > 0);
    if (slot == 0 || --uses_[slot] > 0) {
        return;
    }
    for (auto [match, end] = slots_by_hash_.equal_range(hash_mask(*masks_[slot])); match != end; ++match) {
        if (match->second == slot) {
            slots_by_hash_.erase(match);
            break;
        }
    }
    masks_[slot] = nullptr;
    uses_[slot] = std::exchange(first_vacant_, slot);
}

} // namespace hm
