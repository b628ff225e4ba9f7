// Logging in and out, and who the visitor is.
export { ChangePasswordForm } from './change-password-form.js';
export { GuestNotice, RefusalNotice, SignUpLink } from './guest-notices.js';
export { useEntry } from './guests.js';
export { LogInForm } from './log-in-form.js';
export { MySessions } from './my-sessions.js';
export { logInPath, nextPath, returnPath } from './next-path.js';
export { currentSession, mySessions } from './queries.js';
export { ResetPasswordForm } from './reset-password-form.js';
export { hasRole } from './roles.js';
export { currentAccount, requireAccount } from './server-session.js';
export { startOverAt, useAccount, useLogOut, useSameVisitor, useSession } from './session.js';
export { SignUpForm } from './sign-up-form.js';
