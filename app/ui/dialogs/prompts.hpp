#pragma once

#include "model/base/result.hpp"

#include <QColor>
#include <QStringList>

class QWidget;

namespace hitmask::app {

/// The system's own dialogs, behind an interface so that tests can answer them.
/// An empty answer means that the user cancelled.
class Prompts {
public:
    virtual ~Prompts() = default;

    virtual QStringList chooseFiles(const QString& title, const QString& folder, const QString& filter) = 0;
    virtual QString chooseFile(const QString& title, const QString& folder, const QString& filter) = 0;
    virtual QString chooseFolder(const QString& title, const QString& folder) = 0;
    /// It asks before an existing file is chosen, and adds the suggestion's extension to a name without one.
    virtual QString chooseSavePath(const QString& title, const QString& suggestion,
                                   const QString& filter) = 0;
    virtual std::optional<QColor> chooseColour(const QString& title, const QColor& current) = 0;
    /// Gives the index of the answer; the first is the default. A Cancel button is added.
    virtual std::optional<int> ask(const QString& question, const QString& detail,
                                   const QStringList& answers) = 0;
    /// `headline` says what could not be done.
    virtual void showError(const QString& headline, const Error& error) = 0;

    /// If the result is a failure, and the user did not ask for that by cancelling, it is shown.
    template <typename Value>
    bool succeeded(const Result<Value>& result, const QString& headline) {
        if (!result && !result.error().isCancellation) {
            showError(headline, result.error());
        }
        return static_cast<bool>(result);
    }
};

class SystemPrompts : public Prompts {
public:
    QStringList chooseFiles(const QString& title, const QString& folder, const QString& filter) override;
    QString chooseFile(const QString& title, const QString& folder, const QString& filter) override;
    QString chooseFolder(const QString& title, const QString& folder) override;
    QString chooseSavePath(const QString& title, const QString& suggestion, const QString& filter) override;
    std::optional<QColor> chooseColour(const QString& title, const QColor& current) override;
    std::optional<int> ask(const QString& question, const QString& detail,
                           const QStringList& answers) override;
    void showError(const QString& headline, const Error& error) override;

    void setOwner(QWidget* owner) { m_owner = owner; }

private:
    QWidget* m_owner = nullptr;
};

/// An error's three parts, a paragraph each.
QString errorParagraphs(const Error& error);

} // namespace hitmask::app
