#include "ui/panels/panel.hpp"

#include "ui/widgets/controls.hpp"

namespace hitmask::app {

Panel::Panel(Editor& editor, const QString& title)
    : m_editor(editor), m_column(new QVBoxLayout(this)), m_title(elidedLabel("heading")),
      m_header(rowOf({m_title}, 0)) {
    setProperty("role", "panel");
    m_title->setText(title);
    m_title->setFixedHeight(24);
    m_header->setStretch(0, 1);
    m_column->setContentsMargins(4, 3, 4, 4);
    m_column->setSpacing(3);
    m_column->addLayout(m_header);
    connect(&editor.document, &Document::settled, this, &Panel::refresh);
    connect(&editor.workspace, &Workspace::changed, this, &Panel::refresh);
}

void Panel::setTitle(const QString& title) {
    m_title->setText(title);
}

void Panel::addButtons(ActionSet& actions, const QStringList& ids) {
    for (const QString& id : ids) {
        addButton(actionButton(actions[id]));
    }
}

void Panel::addButton(QAbstractButton* button) {
    button->setIconSize({16, 16});
    m_header->addWidget(button);
}

void Panel::setWanted(bool isWanted) {
    m_isWanted = isWanted;
    setHasContent(m_hasContent);
}

void Panel::setHasContent(bool hasContent) {
    m_hasContent = hasContent;
    if (const bool shows = m_isWanted && m_hasContent; std::exchange(m_isShown, shows) != shows) {
        setVisible(shows);
        emit shownChanged();
    }
}

} // namespace hitmask::app
