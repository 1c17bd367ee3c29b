#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

namespace hitmask::app {

/// A table from non-negative indices to values, whose copies share everything that was not changed.
///
/// This is what makes a project cheap to copy for undo: setting one entry of 65,536 copies four small
/// nodes, and two versions are compared without visiting what they share.
template <typename Value>
class SparseTable {
public:
    bool isEmpty() const { return !m_root; }

    /// Null if there is no such entry.
    const Value* find(int index) const {
        if (index < 0 || index >= capacity(m_height)) {
            return nullptr;
        }
        const void* link = m_root.get();
        for (unsigned height = m_height; link != nullptr && height > 0; --height) {
            link = static_cast<const Node*>(link)->at(slot(index, height)).get();
        }
        return static_cast<const Value*>(link);
    }

    void set(int index, Value value) { store(index, std::make_shared<const Value>(std::move(value))); }

    void remove(int index) {
        if (find(index) != nullptr) {
            store(index, nullptr);
        }
    }

    /// Calls `visit(index, value)` for each entry, in order.
    template <typename Visit>
    void forEach(Visit visit) const {
        auto entry = [&](int index, const void* value) { visit(index, *static_cast<const Value*>(value)); };
        compare(m_root, nullptr, m_height, 0, entry);
    }

    /// Calls `visit(index)`, in order, for each entry that the two tables do not share.
    template <typename Visit>
    void forEachDifference(SparseTable other, Visit visit) const {
        SparseTable self = *this;
        self.growTo(other.m_height);
        other.growTo(self.m_height);
        auto entry = [&](int index, const void*) { visit(index); };
        compare(self.m_root, other.m_root, self.m_height, 0, entry);
    }

    bool operator==(const SparseTable& other) const {
        bool equal = true;
        forEachDifference(other, [&](int index) {
            const Value* ours = find(index);
            const Value* theirs = other.find(index);
            equal = equal && ours != nullptr && theirs != nullptr && *ours == *theirs;
        });
        return equal;
    }

private:
    static constexpr unsigned slotBits = 4;
    static constexpr int slotCount = 1 << slotBits;
    /// Points to a value at height 0, and to a node above that.
    using Link = std::shared_ptr<const void>;
    using Node = std::array<Link, slotCount>;

    static std::int64_t capacity(unsigned height) { return std::int64_t{1} << (slotBits * height); }
    static int slot(int index, unsigned height) { return (index >> (slotBits * (height - 1))) % slotCount; }

    static Link child(const Link& link, int position) {
        return link ? static_cast<const Node*>(link.get())->at(position) : nullptr;
    }

    void growTo(unsigned height) {
        for (; m_height < height; ++m_height) {
            m_root = m_root ? std::make_shared<const Node>(Node{m_root}) : nullptr;
        }
    }

    void store(int index, const Link& value) {
        while (index >= capacity(m_height)) {
            growTo(m_height + 1);
        }
        m_root = replaced(m_root, m_height, index, value);
    }

    static Link replaced(const Link& link, unsigned height, int index, const Link& value) {
        if (height == 0) {
            return value;
        }
        Node node = link ? *static_cast<const Node*>(link.get()) : Node();
        Link& next = node.at(slot(index, height));
        next = replaced(next, height - 1, index, value);
        if (std::ranges::all_of(node, [](const Link& each) { return !each; })) {
            return nullptr;
        }
        return std::make_shared<const Node>(std::move(node));
    }

    template <typename Visit>
    static void compare(const Link& ours, const Link& theirs, unsigned height, int prefix, Visit& visit) {
        if (ours == theirs) {
            return;
        }
        if (height == 0) {
            visit(prefix, ours.get());
            return;
        }
        for (int position = 0; position < slotCount; ++position) {
            compare(child(ours, position), child(theirs, position), height - 1, prefix * slotCount + position,
                    visit);
        }
    }

    Link m_root;
    unsigned m_height = 0;
};

} // namespace hitmask::app
