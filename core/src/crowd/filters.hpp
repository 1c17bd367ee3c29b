// Which sprites care about which.
#pragma once

#include "memory.hpp"

#include <hitmask/mask.h>

#include <bit>
#include <cassert>

namespace hm {

/// A sprite's groups and hits in one word, or those of many sprites joined. One that wants a joined filter
/// wants at least one of those in it.
class Filter {
public:
    Filter() = default;
    explicit Filter(const hm_sprite& sprite) : bits_(uint64_t{sprite.hits} << 32 | sprite.groups) {}

    bool wants(Filter other) const { return (std::rotl(bits_, 32) & other.bits_) != 0; }
    void join(Filter other) { bits_ |= other.bits_; }

private:
    uint64_t bits_ = 0;
};

/// Skips any number of unwanted filters in logarithmic time: a segment tree, each node of which joins its two
/// children. Node n has the children 2n and 2n + 1, and the second half of the nodes are the leaves.
class FilterTree {
public:
    bool empty() const { return nodes_.empty(); }
    void clear() { nodes_.clear(); }

    template <class FilterAt>
    void build(size_t count, FilterAt filter_at) {
        const size_t leaves = std::bit_ceil(count + 1);
        nodes_.assign(2 * leaves, Filter());
        for (size_t index = 0; index < count; ++index) {
            nodes_[leaves + index] = filter_at(index);
        }
        for (size_t node = leaves - 1; node > 0; --node) {
            nodes_[node] = nodes_[2 * node];
            nodes_[node].join(nodes_[2 * node + 1]);
        }
        count_ = count;
    }

    /// The first index from `first` on whose filter is wanted; the count if there is none.
    size_t next_wanted(Filter filter, size_t first) const {
        assert(first <= count_);
        const size_t leaves = nodes_.size() / 2;
        size_t node = leaves + first;
        while (!filter.wants(nodes_[node])) {
            // To the largest node that starts where this one ends. Past the last leaf, that is the root.
            ++node;
            node >>= std::countr_zero(node);
            if (node == 1) {
                return count_;
            }
        }
        while (node < leaves) {
            node = filter.wants(nodes_[2 * node]) ? 2 * node : 2 * node + 1;
        }
        return node - leaves;
    }

private:
    List<Filter> nodes_;
    size_t count_ = 0;
};

} // namespace hm
