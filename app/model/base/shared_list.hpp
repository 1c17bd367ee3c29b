#pragma once

#include <QList>

#include <algorithm>
#include <iterator>
#include <memory>

namespace hitmask::app {

/// A list of things with an `id`, whose copies share every item that was not changed.
///
/// So a stroke on one sheet of hundreds copies that sheet alone, and whoever holds an earlier copy can tell
/// by an item's address that it is the same.
template <typename Item>
class SharedList {
public:
    using Id = decltype(Item::id);
    using Shared = std::shared_ptr<const Item>;
    using value_type = Item;

    struct Iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = Item;
        using difference_type = std::ptrdiff_t;
        using pointer = const Item*;
        using reference = const Item&;

        const Shared* place = nullptr;

        const Item& operator*() const { return **place; }
        const Item* operator->() const { return place->get(); }
        Iterator& operator++() { return *this = {place + 1}; }
        Iterator operator++(int) { return {place++}; }
        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {m_items.constData()}; }
    Iterator end() const { return {m_items.constData() + m_items.size()}; }
    std::size_t size() const { return m_items.size(); }
    bool empty() const { return m_items.isEmpty(); }
    const Item& operator[](std::size_t index) const { return *shared(index); }
    const Item& front() const { return *m_items.front(); }
    const Item& back() const { return *m_items.back(); }
    const Shared& shared(std::size_t index) const { return m_items[static_cast<qsizetype>(index)]; }

    /// -1 if there is no such item.
    int indexOf(Id id) const {
        const auto found = std::ranges::find(m_items, id, [](const Shared& item) { return item->id; });
        return found == m_items.end() ? -1 : static_cast<int>(found - m_items.begin());
    }

    /// Null if there is no such item.
    const Item* find(Id id) const {
        const int index = indexOf(id);
        return index < 0 ? nullptr : m_items[index].get();
    }

    void append(Item item) { append(std::make_shared<const Item>(std::move(item))); }
    void append(Shared item) { m_items.append(std::move(item)); }
    void remove(Id id) {
        m_items.removeIf([id](const Shared& item) { return item->id == id; });
    }

    /// Calls `change(Item&)` on a copy of the item, if there is one, and keeps the copy if it differs.
    template <typename Change>
    void change(Id id, Change change) {
        if (const int index = indexOf(id); index >= 0) {
            changeAt(index, change);
        }
    }

    template <typename Change>
    void changeEach(Change change) {
        for (qsizetype index = 0; index < m_items.size(); ++index) {
            changeAt(index, change);
        }
    }

    bool operator==(const SharedList& other) const {
        return std::ranges::equal(m_items, other.m_items, [](const Shared& ours, const Shared& theirs) {
            return ours == theirs || *ours == *theirs;
        });
    }

private:
    template <typename Change>
    void changeAt(qsizetype index, Change& change) {
        Item copy = *m_items.at(index);
        change(copy);
        if (copy != *m_items.at(index)) {
            m_items[index] = std::make_shared<const Item>(std::move(copy));
        }
    }

    QList<Shared> m_items;
};

} // namespace hitmask::app
