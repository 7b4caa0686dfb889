/* SDL_SetVideoMode can always make a context, so it is this call that shows a game to use OpenGL, and
 * has it linked. */
void Brinebox_LinkContexts(void);
void SDL12_SwapBuffers(void);

void SDL_GL_SwapBuffers(void) {
    Brinebox_LinkContexts();
    SDL12_SwapBuffers();
}
