#include "ui/dialogs/prompts.hpp"

#include "ui/look/icons.hpp"
#include "ui/look/theme.hpp"

#include <QColorDialog>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTextDocument>

namespace hitmask::app {
namespace {

void fillMessageBox(QMessageBox& box, const QString& headline, const QString& detail) {
    box.setWindowTitle("Hitmask");
    // The detail has no plain mode of its own in every Qt 6, so both texts are escaped instead.
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + headline.toHtmlEscaped() + "</b>");
    box.setInformativeText(Qt::convertFromPlainText(detail, Qt::WhiteSpaceNormal));
}

} // namespace

QString errorParagraphs(const Error& error) {
    return (QDir::toNativeSeparators(error.file) + "\n\n" + error.cause + ' ' + error.remedy).trimmed();
}

QStringList SystemPrompts::chooseFiles(const QString& title, const QString& folder, const QString& filter) {
    return QFileDialog::getOpenFileNames(m_owner, title, folder, filter);
}

QString SystemPrompts::chooseFile(const QString& title, const QString& folder, const QString& filter) {
    return QFileDialog::getOpenFileName(m_owner, title, folder, filter);
}

QString SystemPrompts::chooseFolder(const QString& title, const QString& folder) {
    return QFileDialog::getExistingDirectory(m_owner, title, folder);
}

QString SystemPrompts::chooseSavePath(const QString& title, const QString& suggestion,
                                      const QString& filter) {
    QFileDialog dialog(m_owner, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

std::optional<QColor> SystemPrompts::chooseColour(const QString& title, const QColor& current) {
    const QColor colour = QColorDialog::getColor(current, m_owner, title);
    return colour.isValid() ? std::optional(colour) : std::nullopt;
}

std::optional<int> SystemPrompts::ask(const QString& question, const QString& detail,
                                      const QStringList& answers) {
    QMessageBox box(m_owner);
    fillMessageBox(box, question, detail);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons.append(
            box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::ActionRole));
    }
    box.setDefaultButton(qobject_cast<QPushButton*>(buttons.front()));
    box.addButton(QObject::tr("Cancel"), QMessageBox::RejectRole);
    box.exec();
    const auto index = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return index < 0 ? std::nullopt : std::optional(index);
}

void SystemPrompts::showError(const QString& headline, const Error& error) {
    QMessageBox box(m_owner);
    fillMessageBox(box, headline, errorParagraphs(error));
    box.setIconPixmap(lineIcon("warning", colours::caution).pixmap(36));
    box.addButton(QObject::tr("OK"), QMessageBox::AcceptRole);
    box.exec();
}

} // namespace hitmask::app
