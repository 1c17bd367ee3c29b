#pragma once

#include "ui/panels/panel.hpp"

class QListWidget;
class QPushButton;

namespace hitmask::app {

/// A list of things that need a look. Choosing one goes to its place, and buttons offer what can be done.
/// It takes no room while it is empty.
class FindingsPanel : public Panel {
    Q_OBJECT

public:
    FindingsPanel(Editor& editor, const QString& title);

    /// Goes to the next or the previous one, round and round. The first step goes to the one that is marked.
    void step(int by);

protected:
    struct Offer {
        QString text;
        QString hint;
        std::function<void()> apply;
    };

    /// A list this long says all that a longer one would, and stays quick.
    static constexpr std::size_t mostListed = 200;

    virtual void goTo(int row) = 0;
    /// For these rows, of which there is at least one. The first is the current one.
    virtual std::vector<Offer> offersFor(const std::vector<int>& rows) = 0;

    /// Call it when the list has been filled anew. `row` becomes the current one, or the last.
    void finishFilling(std::size_t total, int row);
    void showOffers();
    std::vector<int> selectedRows() const;

    QListWidget* m_list;

private:
    void visit();
    void showMenu(QPoint position);

    QString m_name;
    std::vector<Offer> m_offers;
    std::array<QPushButton*, 4> m_buttons = {};
    bool m_hasVisited = false;
};

} // namespace hitmask::app
