#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstdint>
#include <memory>

namespace hitmask::app {

/// A table from non-negative keys to values, whose copies share everything that was not changed: a
/// persistent radix trie with path copying.
///
/// This is what makes a project cheap to copy for undo: setting one entry of 65,536 copies four small
/// nodes, and two versions are compared without visiting what they share. A node that another table can
/// reach is never written to, and no node is empty.
template <typename Value, typename Key = int>
class SparseTable {
public:
    bool isEmpty() const { return !m_root; }

    /// Null if there is no such entry.
    const Value* find(Key key) const {
        const auto index = static_cast<int>(key);
        if (index < 0 || index >= capacity(m_height)) {
            return nullptr;
        }
        const void* link = m_root.get();
        for (unsigned height = m_height; link != nullptr && height > 0; --height) {
            link = static_cast<const Node*>(link)->at(slot(index, height)).get();
        }
        return static_cast<const Value*>(link);
    }

    void set(Key key, Value value) {
        const auto index = static_cast<int>(key);
        assert(index >= 0);
        while (index >= capacity(m_height)) {
            growTo(m_height + 1);
        }
        store(m_root, m_height, index, std::make_shared<Value>(std::move(value)));
    }

    void remove(Key key) {
        if (find(key) != nullptr) {
            store(m_root, m_height, static_cast<int>(key), nullptr);
        }
    }

    /// Calls `visit(key, value)` for each entry, in order. The table may be changed meanwhile: the visits
    /// are to the entries as they were.
    template <typename Visit>
    void forEach(Visit visit) const {
        auto entry = [&](int index, const void* value) {
            visit(static_cast<Key>(index), *static_cast<const Value*>(value));
        };
        compare(Link(m_root), nullptr, m_height, 0, entry);
    }

    /// Calls `visit(key)`, in order, for each entry that the two tables do not share.
    template <typename Visit>
    void forEachDifference(SparseTable other, Visit visit) const {
        SparseTable self = *this;
        self.growTo(other.m_height);
        other.growTo(self.m_height);
        auto entry = [&](int index, const void*) { visit(static_cast<Key>(index)); };
        compare(self.m_root, other.m_root, self.m_height, 0, entry);
    }

    bool operator==(const SparseTable& other) const {
        bool equal = true;
        forEachDifference(other, [&](Key key) {
            const Value* ours = equal ? find(key) : nullptr;
            const Value* theirs = equal ? other.find(key) : nullptr;
            equal = ours != nullptr && theirs != nullptr && *ours == *theirs;
        });
        return equal;
    }

private:
    static constexpr unsigned slotBits = 4;
    static constexpr int slotCount = 1 << slotBits;
    /// Points to a value at height 0, and to a node above that.
    using Link = std::shared_ptr<void>;
    using Node = std::array<Link, slotCount>;

    static std::int64_t capacity(unsigned height) { return std::int64_t{1} << (slotBits * height); }
    static int slot(int index, unsigned height) { return (index >> (slotBits * (height - 1))) % slotCount; }

    void growTo(unsigned height) {
        for (; m_height < height; ++m_height) {
            m_root = m_root ? std::make_shared<Node>(Node{m_root}) : nullptr;
        }
    }

    /// A node that this table alone holds is changed in place, so that many changes in a row copy it once.
    static Node& ownNode(Link& link) {
        // Taking and dropping a reference, unlike reading their number, waits for what other threads did
        // with the node before they let go of it.
        if (const bool isOwn = Link(link).use_count() == 2; !isOwn) {
            link = link ? std::make_shared<Node>(*static_cast<const Node*>(link.get()))
                        : std::make_shared<Node>();
        }
        return *static_cast<Node*>(link.get());
    }

    static void store(Link& link, unsigned height, int index, Link value) {
        if (height == 0) {
            link = std::move(value);
            return;
        }
        Node& node = ownNode(link);
        Link& next = node.at(slot(index, height));
        store(next, height - 1, index, std::move(value));
        if (!next && std::ranges::all_of(node, [](const Link& each) { return !each; })) {
            link = nullptr;
        }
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
        static const Node none;
        const Node& ourNode = ours ? *static_cast<const Node*>(ours.get()) : none;
        const Node& theirNode = theirs ? *static_cast<const Node*>(theirs.get()) : none;
        for (int position = 0; position < slotCount; ++position) {
            compare(ourNode.at(position), theirNode.at(position), height - 1, prefix * slotCount + position,
                    visit);
        }
    }

    Link m_root;
    unsigned m_height = 0;
};

} // namespace hitmask::app
